import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { listen } from "../../infra/stack/loopback.ts";
import { accessCodeHeaders, codeInFragment } from "../../src/protocol/access-code.ts";
import { runBuilt, runCommand, startBash } from "../support/commands.ts";
import { awsError, deployedApi, KEPT, parametersIn } from "../support/deployed-api.ts";
import { serveForTest } from "../support/servers.ts";
import { temporaryFolder } from "../support/temporary.ts";

const CODE = `it's "100%" & $more + #1`;
const failureSaying = (advice) => ({ status: 2, stdout: "", stderr: expect.stringContaining(advice) });

test("the built command gives the URL, the code, and a link from which the page reads that code", async () => {
  const stack = await deployedApi(CODE);
  const { stdout, stderr } = await runBuilt(["link", "--json"]);
  const { url, accessCode, link } = JSON.parse(stdout);
  const { origin, search, hash } = new URL(link);
  expect([url, accessCode, stderr]).toEqual([stack.url, CODE, ""]);
  expect([origin, search, codeInFragment(hash)]).toEqual([stack.url, "", CODE]);
});

test("the commands that it prints carry the code through a shell", async () => {
  const { url } = await deployedApi(CODE);
  const [facts, commands] = (await runCommand(["link"])).stdout.split("\n\n");
  expect(facts).toContain(`API   ${url}\nCode  ${CODE}\nPage  ${url}/#code=`);
  const standIns = 'curl() { echo "$2"; }; npx() { echo "$BATTLESHIP_ACCESS_CODE $4"; }';
  const { stdout } = await startBash(`${standIns}\n${commands}`).finished;
  expect(stdout).toBe(`Battleship-Access-Code: ${CODE}\n${CODE} ${url}\n`);
});

test("an open stack has no code, and trying the API creates nothing", async () => {
  const { url, api } = await deployedApi();
  const { stdout, stderr } = await runCommand(["link", "--json"]);
  expect([JSON.parse(stdout), stderr]).toEqual([{ url, accessCode: null, link: `${url}/` }, ""]);
  expect((await runCommand(["link"])).stdout).toContain("open to all");
  expect(api.store.texts).toEqual({});
});

test.each([
  ["ApiUrl", "has no output ApiUrl"],
  ["AccessCodeSecretArn", "update it with `npm run deploy`"],
])("a stack without the output %s gets advice", async (output, advice) => {
  delete (await deployedApi(CODE)).outputs[output];
  expect(await runCommand(["link"])).toEqual(failureSaying(advice));
});

test("a secret that may not be read names the right that it takes", async () => {
  const denied = { status: 400, body: JSON.stringify({ __type: "AccessDeniedException" }) };
  (await deployedApi(CODE)).intercept = (action) => (action.endsWith("GetSecretValue") ? denied : undefined);
  expect(await runCommand(["link"])).toEqual(failureSaying("that you have secretsmanager:GetSecretValue"));
});

test("the region is the profile's, where the guide puts it", async () => {
  await deployedApi(CODE);
  const config = join(temporaryFolder(), "config");
  writeFileSync(config, "[default]\nregion = eu-west-1\n");
  vi.stubEnv("AWS_CONFIG_FILE", config);
  vi.stubEnv("AWS_REGION", undefined);
  expect(await runBuilt(["link", "--stack", "typo"])).toEqual(failureSaying("no stack typo in eu-west-1"));
});

describe("the code is tried on the API", () => {
  test.each(["edited in the AWS console", "sésame, ouvre-toi!", " "])(
    "a secret that was changed to %j is not printed",
    async (secret) => {
      (await deployedApi(CODE)).secret = secret;
      expect(await runCommand(["link"])).toEqual(failureSaying("battleship link --new-code"));
    },
  );

  test.each([429, 503, 307])("an answer of %i leaves it in doubt, and the owner is told", async (status) => {
    const stack = await deployedApi(CODE);
    const headers = { location: `${stack.url}/games` };
    stack.outputs.ApiUrl = await serveForTest((_request, response) =>
      response.writeHead(status, headers).end(),
    );
    expect(await runCommand(["link"])).toEqual({
      status: 0,
      stdout: expect.stringContaining(CODE),
      stderr: `battleship: cannot tell whether the API accepts this code: it answered ${status}\n`,
    });
  });

  test("so does an API that cannot be reached", async () => {
    const stack = await deployedApi(CODE);
    const stopped = await listen(() => {});
    await stopped.stop();
    stack.outputs.ApiUrl = stopped.url;
    expect((await runCommand(["link"])).stderr).toMatch(/cannot tell .*: nothing is listening there/);
  });
});

describe("--new-code", () => {
  const newCode = async () =>
    JSON.parse((await runCommand(["link", "--new-code", "--json"])).stdout).accessCode;

  test("waits for the update, and prints a code that works in place of the old one", async () => {
    const stack = await deployedApi(CODE);
    stack.updateStatuses = ["UPDATE_IN_PROGRESS", "UPDATE_COMPLETE"];
    const code = await newCode();
    const statusWith = async (each) => {
      const body = readFileSync("examples/fleet.txt");
      return (
        await fetch(`${stack.url}/scenarios`, { method: "POST", headers: accessCodeHeaders(each), body })
      ).status;
    };
    expect([await statusWith(CODE), await statusWith(code)]).toEqual([401, 200]);
  });

  test("changes only AccessCode, to a value that the template takes and that is new each time", async () => {
    const stack = await deployedApi(CODE);
    const codes = [await newCode(), await newCode()];
    expect(codes[0]).not.toBe(codes[1]);
    expect(stack.updates[0]).toMatchObject({
      UsePreviousTemplate: "true",
      "Capabilities.member.1": "CAPABILITY_IAM",
    });
    expect(parametersIn(stack.updates[0])).toEqual({
      AccessCode: codes[0],
      OpenToAll: KEPT,
      AlarmEmail: KEPT,
    });
    const { Parameters } = parse(readFileSync("template.yaml", "utf8"), { logLevel: "error" });
    expect(codes[0]).toMatch(new RegExp(`^${Parameters.AccessCode.AllowedPattern}$`));
  });

  test("does not pass off the old code as new when the update rolls back", async () => {
    (await deployedApi(CODE)).updateStatuses = ["UPDATE_ROLLBACK_COMPLETE"];
    expect(await runCommand(["link", "--new-code"])).toEqual(failureSaying("the old code may still work"));
  });

  test.each([
    [awsError(403, "AccessDenied"), "that you have cloudformation:UpdateStack"],
    [
      awsError(400, "ValidationError", "It is in UPDATE_IN_PROGRESS state."),
      "access code: It is in UPDATE_IN",
    ],
  ])("says why an update is refused (%#)", async (refusal, advice) => {
    (await deployedApi(CODE)).intercept = (action) => (action === "UpdateStack" ? refusal : undefined);
    expect(await runCommand(["link", "--new-code"])).toEqual(failureSaying(advice));
  });

  test("leaves an open stack alone", async () => {
    const { updates } = await deployedApi();
    expect(await runCommand(["link", "--new-code"])).toEqual(failureSaying("OpenToAll=false"));
    expect(updates).toEqual([]);
  });
});
