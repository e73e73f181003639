import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Should a mock ever be missing, the AWS SDK still cannot leave this machine.
    env: {
      AWS_ENDPOINT_URL: "http://127.0.0.1:1",
      AWS_ACCESS_KEY_ID: "test",
      AWS_SECRET_ACCESS_KEY: "test",
      AWS_REGION: "us-east-1",
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
    },
    // The default leaves a core idle, which on a small machine doubles the time.
    maxWorkers: "100%",
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 20 } },
    unstubEnvs: true,
    coverage: {
      include: ["src/**/*.ts"],
      // WebAssembly and the page's screens run where coverage cannot see them. The page's store runs in Node too.
      exclude: ["**/*.as.ts", "**/*.d.ts", "src/web/*.ts", "src/web/!(store)/**"],
      reporter: ["text-summary", "html"],
      thresholds: { lines: 95 },
    },
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/stack", "test/browser"] },
      },
      { extends: true, test: { name: "stack", include: ["test/stack/*.test.ts"] } },
      { extends: true, test: { name: "browser", include: ["test/browser/*.test.ts"], testTimeout: 180_000 } },
    ],
  },
});
