import * as z from "zod";
import manifest from "../../package.json" with { type: "json" };
import { errorSchema } from "./reply-schemas.ts";
import type { Reply, Route } from "./route.ts";

type Json = Record<string, unknown>;

const COMPONENTS = "#/components/schemas/";

/** An OpenAPI 3.1 document, from the schemas that validate requests. */
export function describeApi(routes: readonly Route[]): Json {
  const paths: Record<string, Json> = {};
  for (const route of routes)
    paths[route.path] = { ...paths[route.path], [route.method]: describeRoute(route) };

  const { schemas } = z.toJSONSchema(z.globalRegistry, { io: "input", uri: (id) => COMPONENTS + id });
  const components = Object.entries(schemas).map(([id, { $id, $schema, ...schema }]) => [id, schema]);
  return {
    openapi: "3.1.0",
    info: { title: "Battleship", version: manifest.version, description: manifest.description },
    paths,
    components: { schemas: Object.fromEntries(components) },
  };
}

function describeRoute({ name, summary, body, replies, refusals = {} }: Route): Json {
  const errors = Object.entries(refusals).map(([status, description]): [string, Reply] => [
    status,
    { description, json: errorSchema },
  ]);
  const responses = [...Object.entries(replies), ...errors].map(([status, reply]) => [
    status,
    describeReply(reply),
  ]);
  return {
    operationId: name,
    summary,
    requestBody: body && {
      required: true,
      content: body === "file" ? { "*/*": { schema: { type: "string", format: "binary" } } } : asJson(body),
    },
    responses: Object.fromEntries(responses),
  };
}

function describeReply({ description, json, text = [] }: Reply): Json {
  const strings = Object.fromEntries(text.map((type) => [type, { schema: { type: "string" } }]));
  return { description, content: { ...strings, ...(json && asJson(json)) } };
}

function asJson(schema: z.ZodType): Json {
  const id = schema.meta()?.id;
  const { $schema, ...described } = id ? { $schema: "", $ref: COMPONENTS + id } : z.toJSONSchema(schema);
  return { "application/json": { schema: described } };
}
