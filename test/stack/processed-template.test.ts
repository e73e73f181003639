import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { tool } from "../../infra/stack/tools.ts";

// cfn-lint carries the SAM translator, which is what CloudFormation runs on the template.
const TRANSLATE = `
import json, cfnlint.decode.cfn_yaml as yaml
from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator
template = json.loads(json.dumps(yaml.load("template.yaml")))
for resource in template["Resources"].values():
    if "CodeUri" in resource.get("Properties", {}): resource["Properties"]["CodeUri"] = "s3://bucket/key"
print(json.dumps(Translator({}, Parser()).translate(template, {"AccessCode": "the first access code"})))`;

// `link --new-code` updates the stack with the template that it has, which is the translated one.
test("the translated template still takes the access code from its parameter", () => {
  const env = { ...process.env, AWS_DEFAULT_REGION: "us-east-1" };
  const translated = execFileSync(tool("python"), ["-c", TRANSLATE], { encoding: "utf8", env });
  const { HttpFunction, AccessCodeSecret } = JSON.parse(translated).Resources;
  expect(translated).not.toContain("the first access code");
  expect(JSON.stringify(HttpFunction.Properties.Environment)).toContain('{"Ref":"AccessCode"}');
  expect(JSON.stringify(AccessCodeSecret.Properties.SecretString)).toContain('{"Ref":"AccessCode"}');
});
