import { expect, test, vi } from "vitest";
import { hang, openTab } from "./browser.ts";

test("a task runs once at a time, and says when its request is overdue, but not while it waits for a person", async () => {
  const tab = await openTab();
  const [asking, sending, second] = [new tab.Task(), new tab.Task(), vi.fn(hang)];
  asking.run(hang);
  asking.run(second);
  await vi.advanceTimersByTimeAsync(10_000);
  expect([asking.isBusy, asking.error, second.mock.calls]).toEqual([true, "", []]);

  tab.fetch.mockImplementation(hang);
  sending.run(() => tab.clientWith().game("id").view());
  await vi.advanceTimersByTimeAsync(tab.OVERDUE_MS);
  expect([sending.isBusy, sending.error]).toEqual([true, tab.NO_ANSWER]);
});

test("a warning about the connection goes when it is back, and a refusal stays", async () => {
  const tab = await openTab();
  const [lost, refused] = [new tab.Task(), new tab.Task()];
  tab.fetch.mockRejectedValue(new TypeError("Failed to fetch"));
  lost.run(() => tab.clientWith().game("id").view());
  refused.run(() => Promise.reject(new Error("No.")));
  await vi.advanceTimersByTimeAsync(10_000);
  expect(lost.error).toContain("cannot be reached");
  tab.tell("online");
  expect([lost.error, refused.error]).toEqual(["", "No."]);
});
