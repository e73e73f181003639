import { expect, test } from "vitest";
import { LatestView } from "../../src/client/latest-view.ts";

const replyOf = (fingerprint) => Promise.resolve({ view: {}, shots: [], fingerprint, tag: null });

test.each([
  ["its own push", 1, "after", false],
  ["its own push and another", 2, "after", true],
  ["a push, although it changes nothing", 1, "before", true],
])("an action that is overtaken by %s", async (_what, pushes, fingerprint, needsLook) => {
  const latest = new LatestView();
  await latest.track("poll", replyOf("before"));
  const action = latest.track("action", replyOf(fingerprint));
  for (let push = 0; push < pushes; push++) latest.hearOfChange();
  await action;
  expect(latest.isInDoubt).toBe(needsLook);
  latest.hearOfChange();
  expect(latest.isInDoubt).toBe(true);
});
