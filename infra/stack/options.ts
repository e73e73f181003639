import { isIPv4 } from "node:net";
import { parseArgs } from "node:util";
import { LOOPBACK } from "./loopback.ts";

export interface StackOptions {
  readonly s3Host: string;
  readonly s3Port: number;
  readonly apiPort: number;
  readonly isBucketsOnly: boolean;
}

/** Reads the flags of `npm run stack`. */
export function stackOptions(args: string[]): StackOptions {
  const { values } = parseArgs({
    args,
    options: {
      "s3-host": { type: "string", default: LOOPBACK },
      "s3-port": { type: "string", default: "9000" },
      "api-port": { type: "string", default: "9001" },
      "buckets-only": { type: "boolean", default: false },
    },
  });
  return {
    s3Host: checkedS3Host(values["s3-host"]),
    s3Port: Number(values["s3-port"]),
    apiPort: Number(values["api-port"]),
    isBucketsOnly: values["buckets-only"],
  };
}

/** Checks the value of --s3-host, and warns if it opens the server to others. */
export function checkedS3Host(host: string): string {
  // An empty host, as from an unset variable, would mean every interface.
  if (!isIPv4(host)) throw new Error(`--s3-host needs an IPv4 address, such as 172.17.0.1, not "${host}"`);
  if (host !== LOOPBACK)
    console.warn(`Whoever can reach ${host} can use this S3 server: its password is public.`);
  return host;
}
