// The `bucket` commands, with a delay added to each request as a distant region would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { request as forward } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { PutObjectCommand } from "@aws-sdk/client-s3";
import pLimit from "p-limit";
import { listen } from "../../infra/stack/loopback.ts";
import { BUCKETS, startMinio } from "../../infra/stack/minio.ts";
import { noticesIn } from "../../src/lambda/upload-event.ts";
import { outputName } from "../../src/scenario/output-name.ts";
import { S3Store } from "../../src/storage/s3-store.ts";
import { resolveUpload } from "../../src/uploads/resolve-upload.ts";
import { fetchUpload } from "../../src/uploads/s3-upload.ts";
import { FLEET } from "../support/scenarios.ts";
import { battleship, row } from "./measure.ts";

const DELAY_MS = 50;
const UPLOADS = 10_000;
const MANY_UPLOADS = 100_000;
const PAGE_SIZE = 1000;
const keyOf = (index) => `week${Math.floor(index / PAGE_SIZE)}/fleet-${index}.txt`;

export async function bucket(folder) {
  const notices = [];
  const minio = await startMinio({ onUpload: (event) => notices.push(...noticesIn(event)) });
  const { hostname, port } = new URL(minio.url);
  const distant = await delayed((request, response) => {
    const { url: path, method, headers } = request;
    request.pipe(
      forward({ hostname, port, path, method, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      ),
    );
  });
  try {
    await settleUploads(minio, notices);
    const out = ["--out", join(folder, "fetched")];
    await measure("`status`, 10,000 uploads", distant, "status");
    await measure("`fetch`", distant, "fetch", ...out);
    await measure("`fetch` again", distant, "fetch", ...out);
    await measure("`fetch --csv`", distant, "fetch", "--csv");
    await measure("`rerun --all`", distant, "rerun", "--all");
  } finally {
    await Promise.all([distant.stop(), minio.stop()]);
  }

  const generated = await delayed((request, response) => response.end(generatedListing(request.url)));
  await measure("`status`, 100,000 uploads in generated listings", generated, "status").finally(
    generated.stop,
  );
}

async function settleUploads({ s3 }, notices) {
  const limit = pLimit(16);
  const upload = (index) =>
    s3.send(new PutObjectCommand({ Bucket: BUCKETS.input, Key: keyOf(index), Body: FLEET }));
  await limit.map(Array(UPLOADS).keys(), upload);
  while (notices.length < UPLOADS) await sleep(100);
  const outputs = new S3Store(s3, BUCKETS.output);
  await limit.map(notices, async (notice) => resolveUpload(await fetchUpload(notice, s3), outputs));
}

async function delayed(answer) {
  const counter = { requests: 0 };
  const server = await listen((request, response) => {
    counter.requests++;
    setTimeout(answer, DELAY_MS, request, response);
  });
  return { ...server, counter };
}

async function measure(name, { url, counter }, ...args) {
  const buckets = ["--input-bucket", BUCKETS.input, "--output-bucket", BUCKETS.output];
  const [node, ...command] = battleship("bucket", ...args, ...buckets);
  const preload = new URL("peak-memory.mjs", import.meta.url).href;
  counter.requests = 0;
  const start = performance.now();
  const child = spawn(node, ["--import", preload, ...command], {
    env: { ...process.env, AWS_ENDPOINT_URL: url },
    stdio: ["ignore", "ignore", "inherit", "pipe"],
  });
  const [kibibytes, [status]] = await Promise.all([text(child.stdio[3]), once(child, "exit")]);
  if (status !== 0) throw new Error(`${name} ended with status ${status}`);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  row(name, `${seconds} s, ${counter.requests} requests, ${Math.round(kibibytes / 1024)} MiB`);
}

/** A page of either listing. Filling a real server with so many would take a quarter of an hour. */
function generatedListing(url) {
  const query = new URL(url, "http://127.0.0.1").searchParams;
  const first = Number(query.get("key-marker") ?? query.get("continuation-token") ?? 0);
  const next = first + PAGE_SIZE;
  const time = Date.UTC(2026, 11, 25);
  const facts = `<LastModified>${new Date(time).toISOString()}</LastModified><ETag>"${"0".repeat(32)}"</ETag><Size>44</Size>`;
  const entries = Array.from({ length: PAGE_SIZE }, (_, offset) => {
    const key = keyOf(first + offset);
    return query.has("versions")
      ? `<Version><Key>${key}</Key><VersionId>${crypto.randomUUID()}</VersionId><IsLatest>true</IsLatest>${facts}</Version>`
      : `<Contents><Key>${key}/${outputName("results", time + 500)}</Key>${facts}</Contents>`;
  });
  const more = `<IsTruncated>true</IsTruncated><NextKeyMarker>${next}</NextKeyMarker><NextContinuationToken>${next}</NextContinuationToken>`;
  return `<Listing>${entries.join("")}${next < MANY_UPLOADS ? more : ""}</Listing>`;
}
