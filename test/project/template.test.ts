import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { socketUrlIn } from "../../src/lambda/connections.ts";
import { MIN_ACCESS_CODE_LENGTH } from "../../src/server/access-code.ts";
import { WATCHERS_PER_GAME } from "../../src/server/push/watching.ts";
import { testClub } from "../support/clubs.ts";

// `!Ref Name` reads as "Name", and `!GetAtt Name.Arn` as "Name.Arn".
const { Parameters, Rules, Conditions, Resources, Globals } = parse(readFileSync("template.yaml", "utf8"), {
  logLevel: "error",
});
const ofType = (type) => Object.entries(Resources).filter(([, resource]) => resource.Type === type);

// Which bucket each module that calls S3 is pointed at.
const BUCKETS = {
  OnUploadFunction: { "src/uploads/s3-upload.ts": "InputBucket", "src/storage/s3-store.ts": "OutputBucket" },
  HttpFunction: { "src/storage/s3-store.ts": "GamesBucket" },
  SocketFunction: { "src/storage/s3-store.ts": "GamesBucket" },
};
const WRITES_ONLY_UNDER = { SocketFunction: "watchers/" };

/** What S3 asks of a caller who makes the calls in this code. Listing makes a missing key 404, not 403. */
function permissionsFor(code, bucket, writePrefix = "") {
  const objects = `\${${bucket}.Arn}/*`;
  const reading = [`s3:GetObject ${objects}`, `s3:ListBucket ${bucket}.Arn`];
  const versions = [`s3:GetObjectVersion ${objects}`, `s3:ListBucketVersions ${bucket}.Arn`];
  const deleted = bucket === "OutputBucket" ? [`${objects}.json`, `${objects}.svg`] : [objects];
  const needs = {
    GetObject: code.includes("VersionId") ? [...reading, ...versions] : reading,
    HeadObject: reading,
    PutObject: [`s3:PutObject \${${bucket}.Arn}/${writePrefix}*`, ...reading],
    // All functions carry the store's method, but the socket function, which writes under a prefix, never calls it.
    DeleteObject: writePrefix ? [] : deleted.map((keys) => `s3:DeleteObject ${keys}`),
  };
  return [...code.matchAll(/new (?!PostToConnection)(\w+)Command\(/g)].flatMap(
    ([, call]) => needs[call] ?? `unknown call ${call}`,
  );
}

function grantsTo(role) {
  const attached = ofType("AWS::IAM::RolePolicy").map(([, { Properties }]) => Properties);
  return [...Resources[role].Properties.Policies, ...attached.filter(({ RoleName }) => RoleName === role)]
    .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
    .flatMap(({ Action, Resource }) =>
      [Action].flat().flatMap((action) => [Resource].flat().map((arn) => `${action} ${arn}`)),
    );
}

async function sourcesOf(codeUri) {
  const { metafile } = await build({
    entryPoints: [`${codeUri.replace("dist", "src/lambda")}.ts`],
    bundle: true,
    packages: "external",
    platform: "node",
    write: false,
    metafile: true,
  });
  return Object.keys(metafile.inputs).map((path) => [path, readFileSync(path, "utf8")]);
}

describe.each(ofType("AWS::Serverless::Function"))("%s", (name, { Properties }) => {
  const declared = Object.keys({
    ...Globals.Function.Environment.Variables,
    ...Properties.Environment.Variables,
  });

  test("has its handler", async () => {
    const [file, exported] = Globals.Function.Handler.split(".");
    const bundle = await import(pathToFileURL(resolve(Properties.CodeUri, `${file}.mjs`)).href);
    expect(bundle[exported]).toBeTypeOf("function");
  });

  test("declares exactly the variables that its code reads", async () => {
    const code = (await sourcesOf(Properties.CodeUri)).map(([, text]) => text).join("\n");
    const read = [...code.matchAll(/(?:process\.env\.|(?:required|optional)Variable\(")([A-Z_0-9]+)/g)].map(
      ([, found]) => found,
    );
    expect(new Set(read)).toEqual(new Set(declared));
  });

  test("is granted exactly the S3 calls that its code makes", async () => {
    const sources = await sourcesOf(Properties.CodeUri);
    const needed = sources.flatMap(([path, code]) =>
      permissionsFor(code, BUCKETS[name][path], WRITES_ONLY_UNDER[name]),
    );
    const granted = grantsTo(Properties.Role.replace(".Arn", "")).filter((grant) => grant.startsWith("s3:"));
    expect(new Set(granted)).toEqual(new Set(needed));
  });

  test("may post to the WebSocket API's connections only if its code does", async () => {
    const posts = (await sourcesOf(Properties.CodeUri)).some(([, code]) => code.includes("PostToConnection"));
    const granted = grantsTo(Properties.Role.replace(".Arn", "")).filter((grant) =>
      grant.startsWith("execute-api:"),
    );
    const path = `{SocketApi}/${Resources.SocketStage.Properties.StageName}/POST/@connections/*`;
    expect(granted).toEqual(posts ? [expect.stringContaining(path)] : []);
  });

  // `sam local` has no WebSocket API, and so no use for its function.
  const envFiles = name === "SocketFunction" ? [] : ["local-s3", "deployed"];
  test.each(envFiles)("declares what infra/env/%s.json overrides", (file) => {
    const overrides = JSON.parse(readFileSync(`infra/env/${file}.json`, "utf8"))[name];
    expect(declared).toEqual(expect.arrayContaining(Object.keys(overrides)));
    // SAM takes from the shell whatever the file leaves out, and the local stack has people export this one.
    expect(overrides).toHaveProperty("AWS_ENDPOINT_URL");
  });
});

test.each(ofType("AWS::S3::Bucket"))("%s is private, encrypted and TLS-only", (name, { Properties }) => {
  expect(Object.values(Properties.PublicAccessBlockConfiguration)).toEqual([true, true, true, true]);
  expect(Properties).toHaveProperty("BucketEncryption");
  expect(Resources[`${name}Policy`].Properties).toMatchObject({
    Bucket: name,
    PolicyDocument: {
      Statement: [{ Effect: "Deny", Condition: { Bool: { "aws:SecureTransport": "false" } } }],
    },
  });
});

// CloudFormation replaces a resource whose logical id changes, and a bucket or queue that is given a name.
test.each([
  ["InputBucket", "BucketName"],
  ["OutputBucket", "BucketName"],
  ["GamesBucket", "BucketName"],
  ["FailureQueue", "QueueName"],
])("an update keeps the deployed %s", (id, nameProperty) => {
  expect(Resources[id].Properties).not.toHaveProperty(nameProperty);
});

test("the output bucket announces its objects on EventBridge", () => {
  expect(Resources.OutputBucket.Properties.NotificationConfiguration).toEqual({
    EventBridgeConfiguration: { EventBridgeEnabled: true },
  });
});

describe("the public API", () => {
  const { DefaultRouteSettings, RouteSettings } = Resources.HttpApi.Properties;
  const { Events, MemorySize, Timeout } = Resources.HttpFunction.Properties;
  const rateOf = ({ ThrottlingRateLimit }) => Parameters[ThrottlingRateLimit].Default;

  test("throttles programs and scenarios apart, the latter with or without a slash, on routes that exist", () => {
    const routes = Object.values(Events).flatMap(({ Properties: { Method, Path } }) =>
      Path ? `${Method} ${Path}` : [],
    );
    expect(routes).toEqual(["ANY /programs/{proxy+}", "POST /scenarios", "POST /scenarios/{proxy+}"]);
    expect(Object.keys(RouteSettings)).toEqual(routes);
    for (const route of routes)
      expect(rateOf(RouteSettings[route])).toBeLessThan(rateOf(DefaultRouteSettings));
  });

  test("costs what the manual says, when every scenario takes the whole timeout", () => {
    const dollarsPerGbSecond = 0.0000133334;
    const perHour =
      3600 * (rateOf(RouteSettings["POST /scenarios"]) + rateOf(RouteSettings["POST /scenarios/{proxy+}"]));
    const dollars = perHour * Timeout * (MemorySize / 1024) * dollarsPerGbSecond;
    expect(readFileSync("docs/operating.md", "utf8")).toContain(`x ${Timeout} s = $${dollars.toFixed(2)}`);
  });

  test("is closed and has no CORS by default, and does not show the code", () => {
    expect(Parameters).toMatchObject({
      AccessCode: { Default: "", NoEcho: true },
      OpenToAll: { Default: "false" },
      AllowedOrigins: { Default: "" },
    });
  });

  test("gives the function the code that the secret holds, be it the owner's or a generated one", () => {
    // `!If [Condition, A, B]` reads as the list alone.
    const { SecretString, GenerateSecretString } = Resources.AccessCodeSecret.Properties;
    expect(Resources.HttpFunction.Properties.Environment.Variables).toMatchObject({
      ACCESS_CODE: [
        "IsClosed",
        ["HasOwnCode", "AccessCode", expect.stringMatching(/^{{resolve:.*AccessCodeSecret/)],
        "",
      ],
      OPEN_TO_ALL: "OpenToAll",
    });
    expect(SecretString).toEqual(["HasOwnCode", "AccessCode", "AWS::NoValue"]);
    expect(GenerateSecretString[2].PasswordLength).toBeGreaterThanOrEqual(MIN_ACCESS_CODE_LENGTH);
  });

  test.each([
    ["", true],
    ["generate", true],
    ["generated", false],
    ["x".repeat(MIN_ACCESS_CODE_LENGTH), true],
    ["correct horse battery", true],
    ["x".repeat(MIN_ACCESS_CODE_LENGTH - 1), false],
    ["correct".padEnd(20), false],
    ["sésame, ouvre-toi!", false],
  ])("AccessCode=%j is accepted: %s", (code, isAccepted) => {
    expect(new RegExp(`^${Parameters.AccessCode.AllowedPattern}$`).test(code)).toBe(isAccepted);
  });

  test("takes the word generate, which `sam deploy --guided` needs, wherever it takes an empty code", () => {
    const eitherSpelling = [
      ["AccessCode", ""],
      ["AccessCode", "generate"],
    ];
    expect(Conditions.HasOwnCode).toEqual([eitherSpelling]);
    expect(Rules.OpenOrClosed.Assertions[0].Assert).toEqual(eitherSpelling);
    expect(Object.keys(Parameters).filter((name) => Parameters[name].NoEcho)).toEqual(["AccessCode"]);
  });

  test("raises an alarm at traffic that either throttle would let through", () => {
    const { Metrics, Threshold, AlarmActions } = Resources.TrafficAlarm.Properties;
    const counts = Metrics.slice(1).map(({ MetricStat }) => MetricStat);
    expect(counts.map(({ Metric }) => [Metric.Dimensions?.[0].Value, Metric.MetricName])).toEqual([
      [undefined, Resources.CountedRequests.Properties.MetricTransformations[0].MetricName],
      ["HttpApi", "DataProcessed"],
      ["SocketApi", "ConnectCount"],
    ]);
    expect(Parameters[Threshold].Default).toBeLessThan(
      counts[2].Period * Parameters.SocketEventsPerSecond.Default,
    );
    expect(AlarmActions).toEqual(["AlarmTopic"]);
  });

  test.each([
    ["", true],
    ["*", true],
    ["https://example.com, http://localhost:5173", true],
    ["example.com", false],
    ["https://*.example.com", false],
    ["https://example.com/game", false],
  ])("AllowedOrigins=%s is accepted: %s", (origins, isAccepted) => {
    expect(new RegExp(`^${Parameters.AllowedOrigins.AllowedPattern}$`).test(origins)).toBe(isAccepted);
  });

  test("raises an alarm at its first 5xx", () => {
    expect(Resources.HttpAlarm.Properties).toMatchObject({
      Namespace: "AWS/ApiGateway",
      MetricName: "5xx",
      Dimensions: [{ Name: "ApiId", Value: "HttpApi" }],
      Threshold: 0,
      AlarmActions: ["AlarmTopic"],
    });
  });
});

describe("the WebSocket API", () => {
  const { StageName, RouteSettings, AutoDeploy } = Resources.SocketStage.Properties;

  test("deploys its three routes, and throttles those that a caller can repeat", () => {
    const routes = ofType("AWS::ApiGatewayV2::Route");
    expect(routes.map(([, { Properties }]) => Properties.RouteKey)).toEqual([
      "$connect",
      "$default",
      "$disconnect",
    ]);
    expect(Resources.SocketStage.DependsOn).toEqual(routes.map(([name]) => name));
    expect(AutoDeploy).toBe(true);
    expect(Object.keys(RouteSettings)).toEqual(["$connect", "$default"]);
  });

  test.each(["HttpFunction", "SocketFunction"])("is known to %s, unless its id is left as a name", (name) => {
    const urlWith = (SocketApi) => {
      const values = { SocketApi, "AWS::Region": "eu-west-1", "AWS::URLSuffix": "amazonaws.com" };
      const { SOCKET_URL } = Resources[name].Properties.Environment.Variables;
      return socketUrlIn(SOCKET_URL.replace(/\$\{(.+?)\}/g, (_, key) => values[key]));
    };
    expect(urlWith("a1b2")).toBe(`wss://a1b2.execute-api.eu-west-1.amazonaws.com/${StageName}`);
    expect(urlWith("SocketApi")).toBeUndefined();
  });

  test("costs what the manual says, when every request is pushed to a full list", () => {
    const requests =
      3600 * (Parameters.RequestsPerSecond.Default + Parameters.ProgramRequestsPerSecond.Default);
    const dollars = (requests * WATCHERS_PER_GAME) / 1e6;
    const sum = `${requests.toLocaleString("en")} x ${WATCHERS_PER_GAME} = $${dollars.toFixed(2)}`;
    expect(readFileSync("docs/operating.md", "utf8")).toContain(sum);
  });
});

test("a failed upload is tried again unasked, once a false 404 must have passed", () => {
  expect(Parameters.ReplayFailures.Default).toBe("true");
  expect(Resources.FailureQueue.Properties.DelaySeconds).toBe(15 * 60);
});

test("the failure alarm counts messages in flight as well as those that wait", () => {
  const [{ Expression }, ...terms] = Resources.FailureAlarm.Properties.Metrics;
  const nameOf = (id) => terms.find(({ Id }) => Id === id).MetricStat.Metric.MetricName;
  expect(Expression.split(" + ").map(nameOf)).toEqual([
    "ApproximateNumberOfMessagesVisible",
    "ApproximateNumberOfMessagesNotVisible",
  ]);
});

test.each(["invoke", "start_api", "start_lambda"])(
  "sam local %s needs no access code, and no QEMU on x86",
  (command) => {
    const sections = readFileSync("samconfig.toml", "utf8").split(/^\[/m);
    const section = sections.find((text) => text.startsWith(`default.local_${command}.parameters]`));
    expect(section).toContain(
      `parameter_overrides = "${Globals.Function.Architectures[0]}=x86_64 OpenToAll=true"`,
    );
  },
);

// SAM forgets a flag, so a command that lacked it would act on another region.
test.each(["docs/guides/deploy-and-share.md", "docs/operating.md"])(
  "no command in %s has a region of its own",
  (page) => {
    expect(readFileSync(page, "utf8")).not.toMatch(/--region[ =]\w/);
  },
);

test("the manual names every parameter", () => {
  const manual = readFileSync("docs/operating.md", "utf8");
  expect(Object.keys(Parameters).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test("the games bucket expires every game, and no club", async () => {
  const { Rules: lifecycle } = Resources.GamesBucket.Properties.LifecycleConfiguration;
  const expiryOf = (key) =>
    lifecycle.filter(({ Prefix = "" }) => key.startsWith(Prefix)).map((rule) => rule.ExpirationInDays);
  for (const digit of "0123456789abcdef")
    expect(expiryOf(`${digit.repeat(32)}.json`)).toEqual(["GameExpiryDays"]);
  const { store } = await testClub();
  expect(Object.keys(store.texts).map(expiryOf)).toEqual([[]]);
});
