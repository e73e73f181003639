import { expect, test, vi } from "vitest";
import { minioArguments } from "../../infra/stack/minio.ts";
import { stackOptions } from "../../infra/stack/options.ts";

// Nothing here listens: no test may open a port beyond loopback.
function argumentsFor(flags) {
  const { s3Host, s3Port } = stackOptions(flags);
  return minioArguments("data", s3Port, s3Host);
}

test("the S3 server stays on loopback unless asked", () => {
  expect(argumentsFor([])).toContain("127.0.0.1:9000");
  expect(minioArguments("data", 9000)).toContain("127.0.0.1:9000");
});

test("--s3-host moves it to an address that containers reach, with a warning", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  expect(argumentsFor(["--s3-host", "172.17.0.1"])).toContain("172.17.0.1:9000");
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("its password is public"));
});

test.each(["", "docker0", "172.17.0.1:9000"])("--s3-host %j is refused", (host) => {
  expect(() => argumentsFor(["--s3-host", host])).toThrow("needs an IPv4 address");
});
