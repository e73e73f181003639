import { existsSync } from "node:fs";
import { resolve } from "node:path";

const PATHS = {
  minio: "conda/bin/minio",
  node24: "conda/bin/node",
  python: "conda/bin/python",
  runtimeClient: "node_modules/aws-lambda-ric/index.mjs",
} as const;

export function tool(name: keyof typeof PATHS): string {
  const path = resolve(".tools", PATHS[name]);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run: npm run stack:install`);
  return path;
}
