// npm run bench [-- SECTION...]
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { LOCAL_CREDENTIALS } from "../../infra/stack/minio.ts";
import { bots } from "./bots.ts";
import { bucket } from "./bucket.ts";
import { clubThrottle } from "./club-throttle.ts";
import { clubs, clubTable } from "./clubs.ts";
import { coldStart } from "./cold-start.ts";
import { watchedFolder } from "./folder.ts";
import { forms } from "./forms.ts";
import { games } from "./games.ts";
import { httpBodies } from "./http-bodies.ts";
import { kata } from "./kata.ts";
import { limits } from "./limits.ts";
import { people } from "./people.ts";
import { protocol } from "./protocol.ts";
import { push } from "./push.ts";
import { reviewCalibration, reviewTimes } from "./review.ts";
import { scenarios } from "./scenarios.ts";
import { stalls } from "./stalls.ts";
import { terminal } from "./terminal.ts";

const SECTIONS = {
  scenarios,
  "cold-start": coldStart,
  games,
  "club-table": clubTable,
  review: reviewTimes,
  folder: watchedFolder,
  terminal,
  protocol,
  kata,
};
/** These take minutes, and run only when named. */
const LONG_SECTIONS = {
  forms,
  bucket,
  "http-bodies": httpBodies,
  limits,
  bots,
  people,
  calibration: reviewCalibration,
  push,
  stalls,
  clubs,
  "club-throttle": clubThrottle,
};

const all = { ...SECTIONS, ...LONG_SECTIONS };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = names.find((name) => !(name in all));
if (unknown) throw new Error(`There is no section ${unknown}. Choose from: ${Object.keys(all).join(", ")}`);

Object.assign(process.env, LOCAL_CREDENTIALS, {
  AWS_ENDPOINT_URL: "http://127.0.0.1:1",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
});
// Node would parse these certificates at every start, and nothing here uses TLS.
delete process.env.NODE_EXTRA_CA_CERTS;
console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
const folder = mkdtempSync(join(tmpdir(), "battleship-bench-"));
process.once("exit", () => rmSync(folder, { recursive: true, maxRetries: 5 }));
for (const name of names) {
  console.log(`\n| ${name} | Measured |\n| --- | --- |`);
  await all[name](folder);
}
