import { buffer } from "node:stream/consumers";
import { getRequestListener } from "@hono/node-server";
import { vi } from "vitest";
import { testApp } from "./api.ts";
import { serveForTest } from "./servers.ts";

const xml = (name, ...content) => `<${name}>${content.join("")}</${name}>`;
const members = (kind, values) =>
  Object.entries(values).map(([key, value]) =>
    xml("member", xml(`${kind}Key`, key), xml(`${kind}Value`, value)),
  );
export const awsError = (status, code, message = "") => ({
  status,
  body: xml("ErrorResponse", xml("Error", xml("Code", code), xml("Message", message))),
});

/**
 * The real API, with stand-ins for CloudFormation, Secrets Manager and the games bucket, as the stack `battleship`.
 * As on AWS, the function keeps its code until an update has completed, whatever the secret holds.
 */
export async function deployedApi(accessCode) {
  const stack = {
    api: testApp({ accessCode }),
    secret: accessCode,
    parameters: { AccessCode: "****", OpenToAll: String(!accessCode), AlarmEmail: "owner@example.com" },
    outputs: {},
    /** What DescribeStacks answers after an update, in turn. The last one lasts. */
    updateStatuses: ["UPDATE_COMPLETE"],
    updates: [],
    intercept: (_action) => undefined,
  };
  const url = await serveForTest(
    getRequestListener((request) => stack.api.app.fetch(request), { overrideGlobalObjects: false }),
  );
  stack.outputs = {
    ApiUrl: url,
    GamesBucketName: "games",
    ...(accessCode && { AccessCodeSecretArn: "secret" }),
  };

  const endpoint = await serveForTest(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams((await buffer(request)).toString()));
    const action = request.headers["x-amz-target"] ?? form.Action ?? request.method;
    const { status = 200, body = "" } = stack.intercept(action) ?? answer(action, form, request);
    response.writeHead(status, { etag: '"1"' }).end(body);
  });
  vi.stubEnv("AWS_ENDPOINT_URL", endpoint);

  function answer(action, form, request) {
    if (action === "secretsmanager.GetSecretValue")
      return { body: JSON.stringify({ SecretString: stack.secret }) };
    if (!form.Action) return answerAsBucket(action, new URL(request.url, endpoint));
    if (form.StackName !== "battleship") return awsError(400, "ValidationError");
    if (action === "DescribeStacks") return describe();
    stack.updates.push(form);
    return { body: xml("UpdateStackResponse", xml("UpdateStackResult")) };
  }

  function advanceUpdate() {
    const update = stack.updates.at(-1);
    if (!update) return "CREATE_COMPLETE";
    const status = stack.updateStatuses.length > 1 ? stack.updateStatuses.shift() : stack.updateStatuses[0];
    if (status === "UPDATE_COMPLETE") {
      stack.secret = parametersIn(update).AccessCode;
      stack.api = testApp({ accessCode: stack.secret });
    }
    return status;
  }

  function describe() {
    const described = xml(
      "member",
      xml("StackStatus", advanceUpdate()),
      xml("Outputs", ...members("Output", stack.outputs)),
      xml("Parameters", ...members("Parameter", stack.parameters)),
    );
    return { body: xml("DescribeStacksResponse", xml("DescribeStacksResult", xml("Stacks", described))) };
  }

  // Each page of a listing holds one key.
  function answerAsBucket(method, { pathname, searchParams: query }) {
    const { texts } = stack.api.store;
    if (query.has("list-type")) {
      const after = query.get("continuation-token") ?? "";
      const [key] = Object.keys(texts)
        .filter((each) => each.startsWith(query.get("prefix")) && each > after)
        .sort();
      if (!key) return { body: xml("ListBucketResult") };
      const entry = xml("Contents", xml("Key", key), xml("LastModified", "2026-12-25T10:00:00.000Z"));
      return { body: xml("ListBucketResult", entry, xml("NextContinuationToken", key)) };
    }
    const key = pathname.replace("/games/", "");
    if (method === "GET") return { body: texts[key] };
    stack.api.store.objects.delete(key);
    return { status: 204 };
  }

  return Object.assign(stack, { url });
}

/** The parameters of an UpdateStack request. One that keeps its value reads as `KEPT`. */
export function parametersIn(update) {
  const keys = Object.keys(update).filter((field) => field.endsWith(".ParameterKey"));
  return Object.fromEntries(
    keys.map((field) => {
      const isKept = update[field.replace("ParameterKey", "UsePreviousValue")] === "true";
      return [update[field], isKept ? KEPT : update[field.replace("ParameterKey", "ParameterValue")]];
    }),
  );
}

export const KEPT = Symbol("the previous value");
