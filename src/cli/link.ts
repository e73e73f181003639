import {
  ACCESS_CODE_HEADER,
  accessCodeHeaders,
  fitsInHeader,
  linkWithCode,
} from "../protocol/access-code.ts";
import {
  accessTo,
  replaceAccessCode,
  type StackAccess,
  type StackTarget,
} from "../submit/aws/stack-access.ts";
import { reasonFor, rootCauseOf } from "../system/errors.ts";
import { printable, printableJson } from "../text/printable.ts";
import { shellWord } from "../text/shell-word.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "./process-io.ts";

interface LinkOptions extends StackTarget {
  readonly json?: boolean;
  readonly newCode?: boolean;
}

type Verdict = "accepted" | "refused" | { readonly unknownBecause: string };

const PATIENCE_MS = 10_000;
const UPDATING = "Updating the stack. Clubs outlive the old code: `npm run clubs` lists them.\n";
const REFUSED =
  "the API refuses the stack's access code. If a deployment is under way, let it finish. " +
  "If the secret was edited, run `battleship link --new-code`";

/** Prints the ways into a deployed stack. */
export async function link(options: LinkOptions, io: ProcessIo): Promise<ExitStatus> {
  if (options.newCode) await replaceAccessCode(options, () => io.stderr.write(UPDATING));
  const access = await accessTo(options);
  const verdict = await tryCode(access);
  if (verdict === "refused") throw new Error(REFUSED);
  if (verdict !== "accepted")
    io.stderr.write(`battleship: cannot tell whether the API accepts this code: ${verdict.unknownBecause}\n`);

  const page = access.accessCode ? linkWithCode(access.url, access.accessCode) : `${access.url}/`;
  const lines = options.json
    ? [printableJson({ ...access, link: page })]
    : describe(access, page).map(printable);
  io.stdout.write(`${lines.join("\n")}\n`);
  return EXIT.done;
}

/**
 * Only the API knows which code it takes: the secret may have been edited since the deployment. It checks the code
 * before it reads the body, so a request for a game with no body gets an answer and creates nothing.
 */
async function tryCode({ url, accessCode }: StackAccess): Promise<Verdict> {
  const code = accessCode ?? "";
  if (!fitsInHeader(code.trim())) return "refused";
  try {
    const response = await fetch(`${url}/games`, {
      method: "POST",
      headers: accessCodeHeaders(code),
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    await response.body?.cancel();
    if (response.status === 400) return "accepted";
    if (response.status === 401) return "refused";
    return { unknownBecause: `it answered ${response.status}` };
  } catch (error) {
    return { unknownBecause: reasonFor(rootCauseOf(error as Error)) };
  }
}

function describe({ url, accessCode }: StackAccess, page: string): string[] {
  const header = accessCode ? ["-H", `${ACCESS_CODE_HEADER}: ${accessCode}`] : [];
  const curl = ["curl", ...header, "--data-binary", "@examples/fleet.txt", `${url}/scenarios`];
  const variable = accessCode ? `BATTLESHIP_ACCESS_CODE=${shellWord(accessCode)} ` : "";
  return [
    `API   ${url}`,
    `Code  ${accessCode ?? "none: the stack is open to all"}`,
    `Page  ${page}`,
    "",
    curl.map(shellWord).join(" "),
    `${variable}npx battleship play --server ${shellWord(url)}`,
  ];
}
