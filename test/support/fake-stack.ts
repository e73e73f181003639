import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { createS3Client } from "../../src/storage/s3-client.ts";
import { S3Store } from "../../src/storage/s3-store.ts";
import { resolveUpload } from "../../src/uploads/resolve-upload.ts";
import { fetchUpload } from "../../src/uploads/s3-upload.ts";
import { serveForTest } from "./servers.ts";

const PAGE_SIZE = 1000;
const xml = (name, ...content) => `<${name}>${content.join("")}</${name}>`;
export const failure = (status, code) => ({ status, body: xml("Error", xml("Code", code)) });

/**
 * Just enough of S3 and CloudFormation for the stack `battleship`, with the buckets `input` and `output`. Each upload
 * goes to `onUpload`, which at first is `resolve`: the function's own work. `intercept` may answer any request,
 * or say "cut" to have half of the true answer sent.
 */
export async function fakeStack({ isVersioned = true } = {}) {
  const objects = new Map();
  const versions = [];
  const stack = {
    objects,
    versions,
    now: Date.now,
    settled: () => Promise.all(work),
    requests: [],
    resolve,
    onUpload: resolve,
    intercept: (_request) => undefined,
  };

  const endpoint = await serveForTest(async (request, response) => {
    const content = await buffer(request);
    stack.requests.push(`${request.method} ${request.url}`);
    const fault = stack.intercept(request);
    const { status = 200, headers = {}, body = "" } = (fault !== "cut" && fault) || answer(request, content);
    response.writeHead(status, headers);
    if (fault === "cut") response.write(body.slice(0, body.length >> 1), () => response.destroy());
    else response.end(body);
  });
  vi.stubEnv("AWS_ENDPOINT_URL", endpoint);
  const client = createS3Client({ endpoint, patienceMs: 5000 });
  const work = [];
  onTestFinished(() => Promise.all(work));

  /** Uploads as anybody might, and waits until the function has done what it will. */
  stack.upload = (key, text, metadata = {}) => {
    put(`input/${key}`, metadata, Buffer.from(text));
    return stack.settled();
  };

  async function resolve(notice, changes = {}) {
    return resolveUpload(
      { ...(await fetchUpload(notice, client)), ...changes },
      new S3Store(client, "output"),
    );
  }

  function answer({ method, url, headers }, body) {
    const { pathname, searchParams: query } = new URL(url, endpoint);
    const path = decodeURIComponent(pathname.slice(1));
    // `link` tries its code on the API, which gets as far as the empty body.
    if (path === "games") return { status: 400 };
    if (method === "POST")
      return describeStack(new URLSearchParams(body.toString()).get("StackName"), endpoint);
    if (!/^(input|output)\//.test(path)) return failure(404, "NoSuchBucket");
    if (query.has("list-type")) return list(query);
    if (query.has("versions")) return listVersions(query);
    if (headers["x-amz-copy-source"]) return copy(path, headers);
    if (method === "PUT") return put(path, headers, body);
    const object = objects.get(query.has("versionId") ? `version/${query.get("versionId")}` : path);
    if (!object) return failure(404, "NoSuchKey");
    const isOther = headers["if-match"] && `"${headers["if-match"]}"` !== object.headers.etag;
    return isOther ? failure(412, "PreconditionFailed") : object;
  }

  function put(path, sent, body) {
    if (sent["if-none-match"] && objects.has(path)) return failure(412, "PreconditionFailed");
    const eTag = createHash("md5").update(body).digest("hex");
    const metadata = Object.entries(sent).filter(([name]) => name.startsWith("x-amz-meta-"));
    const headers = { ...Object.fromEntries(metadata), etag: `"${eTag}"` };
    objects.set(path, { headers, body });
    if (path.startsWith("input/")) {
      const versionId = isVersioned ? `v${work.length}` : undefined;
      const time = stack.now();
      versions.push({ key: path.slice("input/".length), versionId, eTag, time });
      if (versionId)
        objects.set(`version/${versionId}`, {
          headers: Object.assign(headers, { "x-amz-version-id": versionId }),
          body,
        });
      work.push(
        stack.onUpload({
          bucket: "input",
          keys: [path.slice("input/".length)],
          time,
          eTag,
          versionId,
        }),
      );
    }
    return { headers };
  }

  function copy(path, sent) {
    const source = objects.get(decodeURIComponent(sent["x-amz-copy-source"]));
    if (source?.headers.etag !== sent["x-amz-copy-source-if-match"])
      return failure(412, "PreconditionFailed");
    return { ...put(path, sent, source.body), body: xml("CopyObjectResult") };
  }

  /** In whole seconds, as AWS lists them. */
  function listVersions(query) {
    const latest = new Map(versions.map((version) => [version.key, version]));
    const listed = versions
      .filter(
        (version) =>
          version.key.startsWith(query.get("prefix") ?? "") &&
          (isVersioned || latest.get(version.key) === version),
      )
      .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
      .map((version) =>
        xml(
          "Version",
          xml("Key", encodeURIComponent(version.key)),
          xml("VersionId", version.versionId ?? "null"),
          xml("IsLatest", latest.get(version.key) === version),
          xml("LastModified", new Date(version.time - (version.time % 1000)).toISOString()),
          xml("ETag", `"${version.eTag}"`),
        ),
      );
    return { body: xml("ListVersionsResult", ...listed) };
  }

  function list(query) {
    const after = query.get("continuation-token") ?? query.get("start-after") ?? "";
    const keys = [...objects.keys()]
      .filter((path) => path.startsWith(`output/${query.get("prefix") ?? ""}`) && path > `output/${after}`)
      .map((path) => path.slice("output/".length))
      .sort();
    const page = keys.slice(0, PAGE_SIZE).map((key) => {
      const { headers, body } = objects.get(`output/${key}`);
      return xml(
        "Contents",
        xml("Key", encodeURIComponent(key)),
        xml("Size", body?.length ?? 0),
        xml("ETag", headers?.etag),
      );
    });
    const next = keys.length > PAGE_SIZE ? xml("NextContinuationToken", keys[PAGE_SIZE - 1]) : "";
    return { body: xml("ListBucketResult", ...page, next) };
  }

  return stack;
}

function describeStack(name, ApiUrl) {
  const outputs = {
    battleship: {
      InputBucketName: "input",
      OutputBucketName: "output",
      ApiUrl,
      AccessCodeSecretArn: "secret",
    },
    other: {},
  }[name];
  if (!outputs)
    return { status: 400, body: xml("ErrorResponse", xml("Error", xml("Code", "ValidationError"))) };
  const members = Object.entries(outputs).map(([key, value]) =>
    xml("member", xml("OutputKey", key), xml("OutputValue", value)),
  );
  const stack = xml("member", xml("StackStatus", "CREATE_COMPLETE"), xml("Outputs", ...members));
  return { body: xml("DescribeStacksResponse", xml("DescribeStacksResult", xml("Stacks", stack))) };
}
