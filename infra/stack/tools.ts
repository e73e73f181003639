import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

interface Tool {
  readonly title: string;
  /** Where it may be, in order of preference. */
  readonly places: readonly string[];
  readonly howToGet: string;
}

const INSTALL_ALL = "Run: npm run stack:install";

function onPath(command: string): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, command));
}

function knownTools() {
  return {
    minio: {
      title: "MinIO, the local S3 server,",
      places: [".tools/minio/bin/minio", ".tools/conda/bin/minio", ...onPath("minio")],
      howToGet: "Put minio on the PATH, or fetch it from conda-forge with: npm run stack:install -- minio",
    },
    sam: {
      title: "The SAM CLI",
      places: onPath("sam"),
      howToGet:
        "Put sam on the PATH. It needs Docker too: see " +
        "https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/install-sam-cli.html",
    },
    node24: { title: "Node 24", places: [".tools/conda/bin/node"], howToGet: INSTALL_ALL },
    python: { title: "Python with cfn-lint", places: [".tools/conda/bin/python"], howToGet: INSTALL_ALL },
    runtimeClient: {
      title: "AWS's Lambda runtime client",
      places: [".tools/node_modules/aws-lambda-ric/index.mjs"],
      howToGet: INSTALL_ALL,
    },
  } satisfies Record<string, Tool>;
}

/** The path of a tool. If it is missing, the error says how to get it. */
export function tool(name: keyof ReturnType<typeof knownTools>): string {
  const { title, places, howToGet } = knownTools()[name];
  const path = places.find((place) => existsSync(place));
  if (!path) throw new Error(`${title} is missing. ${howToGet}`);
  return resolve(path);
}
