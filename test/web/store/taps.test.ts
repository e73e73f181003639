import { expect, onTestFinished, test, vi } from "vitest";
import { filterTaps } from "../../../src/web/store/taps.ts";

/** A page that is all one element: a board, or a button. */
function pageWith(kind) {
  const listeners = {};
  let [element, time, onChange] = [undefined, 0, () => {}];
  function replaceWith(nextKind) {
    if (element) element.isConnected = false;
    const next = {
      isConnected: true,
      closest: (selector) => (selector.includes(nextKind) ? next : null),
      contains: (other) => other === next,
      getBoundingClientRect: () => ({ left: 0, top: 0, right: 300, bottom: 300 }),
    };
    element = next;
    onChange();
  }
  class Observer {
    constructor(listener) {
      onChange = listener;
    }
    observe() {}
  }
  vi.stubGlobal("MutationObserver", Observer)
    .stubGlobal("scrollY", 0)
    .stubGlobal("document", { elementFromPoint: () => element, querySelectorAll: () => [element] })
    .stubGlobal("addEventListener", (name, listener) => Object.assign(listeners, { [name]: listener }));
  const now = vi.spyOn(performance, "now").mockImplementation(() => time);
  onTestFinished(() => {
    now.mockRestore();
    vi.unstubAllGlobals();
  });
  replaceWith(kind);
  filterTaps();

  /** Taps after that pause, and tells whether the tap counted. */
  function tap(pause, x, detail = 1) {
    time += pause;
    const stopPropagation = vi.fn();
    const place = { clientX: x, clientY: 10, target: element };
    listeners.click({ ...place, detail, timeStamp: time, stopPropagation, preventDefault() {} });
    return stopPropagation.mock.calls.length === 0;
  }
  return { tap, replaceWith };
}

test.each([
  ["the second half of a double tap", [100, 10], false],
  ["a tap after a look", [600, 10], true],
  ["a tap elsewhere", [100, 200], true],
  ["a key", [100, 10, 0], true],
])("where a tap has put a new button under the finger: %s", (_name, second, counts) => {
  const { tap, replaceWith } = pageWith("button");
  tap(0, 10);
  replaceWith("button");
  expect(tap(...second)).toBe(counts);
});

test("taps in the place of a board that has gone are dropped until the player pauses", () => {
  const { tap, replaceWith } = pageWith("grid");
  tap(0, 10);
  replaceWith("button");
  expect([tap(800, 100), tap(400, 200), tap(600, 200)]).toEqual([false, false, true]);
});
