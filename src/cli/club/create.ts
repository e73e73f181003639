import type { BotLevel } from "../../bots/levels.ts";
import { BattleshipClient } from "../../client/client.ts";
import { formatClubLink } from "../../client/club-link.ts";
import { printable, printableJson } from "../../text/printable.ts";
import { shellWord } from "../../text/shell-word.ts";
import { explained } from "../first-contact.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "../process-io.ts";
import { choiceFrom, type RuleFlags } from "../rule-flags.ts";
import { endTimeFrom } from "./end-time.ts";
import { describeEnding } from "./show.ts";

interface CreateOptions extends RuleFlags {
  readonly server: string;
  readonly accessCode?: string;
  readonly gamesPerPair?: number;
  readonly bots?: readonly BotLevel[];
  readonly ends?: string;
  readonly json?: boolean;
}

export async function create(name: string, options: CreateOptions, io: ProcessIo): Promise<ExitStatus> {
  const {
    server,
    accessCode = io.env.BATTLESHIP_ACCESS_CODE,
    gamesPerPair,
    bots,
    ends,
    json,
    ...rules
  } = options;
  const now = Date.now();
  const endsAt = ends === undefined ? undefined : endTimeFrom(ends, now);
  const { club, view } = await new BattleshipClient(server, { accessCode })
    .createClub({ name, gamesPerPair, bots, endsAt, ...choiceFrom(rules) })
    .catch((error: unknown) => Promise.reject(explained(error, server, "club")));
  const { id, link, token } = club;
  const lines = json
    ? [printableJson({ id, link, token })]
    : [
        `Founded ${view.name}.`,
        ...describeEnding(view, now),
        `Link to share:     ${link}`,
        `Organiser's link:  ${formatClubLink({ server, id, token })}`,
        "Keep the organiser's link, and keep it private: it is not shown again.",
        `To enter a bot:    battleship club enter ${shellWord(link)} --name NAME --as BOT`,
      ].map(printable);
  io.stdout.write(`${lines.join("\n")}\n`);
  return EXIT.done;
}
