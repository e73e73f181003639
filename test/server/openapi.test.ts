import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { ERROR_STATUSES } from "../../src/protocol/error-codes.ts";
import { testApp } from "../support/api.ts";

const { app } = testApp();
const describe = async () => (await app.request("/openapi.json")).json();

test("the document is valid OpenAPI", async () => {
  expect(await new Validator().validate(await describe())).toEqual({ valid: true });
});

test("it names every route that the server has", async () => {
  const documented = Object.entries((await describe()).paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`),
  );
  const served = app.routes.flatMap(({ method, path }) => (method === "ALL" ? [] : `${method} ${path}`));
  expect(documented.sort()).toEqual([...new Set(served)].sort());
});

test("every route lists 500, and every route that loads a game or a club lists 429", async () => {
  for (const [path, methods] of Object.entries((await describe()).paths)) {
    for (const { responses } of Object.values(methods))
      expect([path, 500 in responses, 429 in responses]).toEqual([path, true, /^\/(games|clubs)/.test(path)]);
  }
});

test("each status lists its codes", async () => {
  const { paths, components } = await describe();
  const codesOf = (status) =>
    components.schemas[`Error${status}`].allOf[1].properties.error.properties.code.enum;
  for (const [code, status] of Object.entries(ERROR_STATUSES)) expect(codesOf(status)).toContain(code);
  expect(codesOf(401)).toEqual(["no_token", "wrong_token", "no_access_code", "wrong_access_code"]);
  expect(paths["/games/{id}/shots"].post.responses[429]).toEqual({
    description: expect.stringContaining("busy"),
    content: { "application/json": { schema: { $ref: "#/components/schemas/Error429" } } },
  });
});
