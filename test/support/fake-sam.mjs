// Stands in for `sam local invoke`, with a child process for the container. Like SAM, it finds the code by the
// template's CodeUri, overrides only variables that the template declares, passes on its own credentials, logs to
// standard error, and exits with 0 whatever the function does.
import assert from "node:assert";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { parse } from "yaml";

const FLAGS = ["template", "event", "env-vars", "parameter-overrides", "region", "add-host"];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(FLAGS.map((flag) => [flag, { type: "string" }])),
});
const [group, command, logicalId] = positionals;
assert.equal(`${group} ${command}`, "local invoke");
assert.equal(process.env.AWS_PROFILE, undefined);

const { Parameters, Globals, Resources } = parse(readFileSync(values.template, "utf8"), {
  logLevel: "error",
});
for (const override of values["parameter-overrides"].split(" ")) {
  const [name, value] = override.split("=");
  assert(Parameters[name].AllowedValues.includes(value));
}

const { CodeUri, Environment } = Resources[logicalId].Properties;
const overrides = JSON.parse(readFileSync(values["env-vars"], "utf8"))[logicalId];
const declared = Object.keys({ ...Globals.Function.Environment.Variables, ...Environment.Variables });
const env = { AWS_REGION: values.region, AWS_EC2_METADATA_DISABLED: "true" };
for (const name of declared) env[name] = overrides[name];
for (const name of ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"])
  env[name] = process.env[name];

// In a container, loopback is the container itself, and only the added host leads out.
const endpoint = new URL(env.AWS_ENDPOINT_URL);
assert.equal(values["add-host"], `${endpoint.hostname}:host-gateway`);
env.AWS_ENDPOINT_URL = `http://127.0.0.1:${endpoint.port}`;

console.error(`Invoking ${logicalId} in a pretend container`);
const caller = fileURLToPath(new URL("invoke.mjs", import.meta.url));
const bundle = join(dirname(values.template), CodeUri, "index.mjs");
const { status, stdout, stderr } = spawnSync(process.execPath, [caller, bundle, values.event], {
  env,
  encoding: "utf8",
});
const lines = stdout.trim().split("\n");
const reply =
  status === 0
    ? lines.pop()
    : JSON.stringify({ errorType: "Error", errorMessage: /^\w*(?:Error|Denied): (.*)/m.exec(stderr)[1] });
console.error(lines.join("\n"));
console.log(reply);
