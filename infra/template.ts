// What the local tools read from template.yaml, so that they cannot drift from what is deployed.
import { readFileSync } from "node:fs";
import { parse } from "yaml";

/** Each function's name in the template, by the name of its source file in src/lambda and of its folder in dist. */
export const LOGICAL_IDS = {
  "on-upload": "OnUploadFunction",
  http: "HttpFunction",
  socket: "SocketFunction",
} as const;

export type FunctionName = keyof typeof LOGICAL_IDS;

export interface Statement {
  readonly Effect: string;
  readonly Action: string | readonly string[];
  readonly Resource: string | readonly string[];
}

interface Policy {
  readonly RoleName?: string;
  readonly PolicyDocument: { readonly Statement: readonly Statement[] };
}

interface FunctionProperties {
  readonly Role: string;
  readonly Timeout: number;
  readonly MemorySize: number;
}

type Resources = Readonly<Record<string, { readonly Type: string; readonly Properties: unknown }>>;

/** Tags are dropped: `!Ref Name` reads as "Name", and `!GetAtt Name.Arn` as "Name.Arn". */
const resources: Resources = parse(readFileSync("template.yaml", "utf8"), { logLevel: "error" }).Resources;

export function propertiesOf(name: FunctionName): FunctionProperties {
  return resources[LOGICAL_IDS[name]]?.Properties as FunctionProperties;
}

/** The statements of the function's role: those written into it, and those attached to it. */
export function statementsOf(name: FunctionName): Statement[] {
  const roleName = propertiesOf(name).Role.replace(/\.Arn$/, "");
  const role = resources[roleName]?.Properties as { readonly Policies: readonly Policy[] };
  const attached = Object.values(resources)
    .filter(({ Type }) => Type === "AWS::IAM::RolePolicy")
    .map(({ Properties }) => Properties as Policy)
    .filter(({ RoleName }) => RoleName === roleName);
  return [...role.Policies, ...attached].flatMap(({ PolicyDocument }) => PolicyDocument.Statement);
}
