import { effect } from "@preact/signals";
import { onTestFinished, vi } from "vitest";
import { testApp } from "../../support/api.ts";

/** Its items are its own keys, as with the real one. */
function newStorage() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => Object.assign(storage, { [key]: value }),
    removeItem: (key) => delete storage[key],
  });
  return storage;
}

/**
 * A tab with a fresh store, on a clock that moves only when told to. Given another tab's `api` and `localStorage`, it
 * stands for a reload. `client` goes to the same server past the tab's `fetch`.
 */
export async function openTab({ api = testApp(), localStorage = newStorage(), hash = "" } = {}) {
  const events = new EventTarget();
  const location = { origin: "http://localhost", pathname: "/", hash };
  const document = Object.assign(new EventTarget(), { hidden: false });
  const fetch = vi.fn(async (url, init) => api.app.request(url, init));
  const confirm = vi.fn(() => true);
  const globals = {
    location,
    document,
    fetch,
    confirm,
    localStorage,
    window: { localStorage, sessionStorage: newStorage() },
    history: { replaceState: (_state, _title, address) => Object.assign(location, { hash: address }) },
    addEventListener: events.addEventListener.bind(events),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.useRealTimers().resetModules();
  const store = {};
  const files = "browser club-notes clubs connection memberships memory my-games offers seats task";
  for (const file of files.split(" "))
    Object.assign(store, await import(`../../../src/web/store/${file}.ts`));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  onTestFinished(() => vi.useRealTimers().unstubAllGlobals());
  store.listenToBrowser();

  const tell = (name, fields) => events.dispatchEvent(Object.assign(new Event(name), fields));
  function goTo(address) {
    location.hash = address;
    tell("hashchange");
  }
  return { ...store, api, client: api.client, localStorage, document, fetch, confirm, tell, goTo };
}

/** Reads as a component does: `now` is what it last drew, and `close` takes it off the screen. */
export function show(read) {
  const screen = {};
  screen.close = effect(() => {
    screen.now = read();
  });
  onTestFinished(() => screen.close());
  return screen;
}

export const until = (check) => vi.waitFor(check, { timeout: 10_000, interval: 5 });
export const hang = () => new Promise(() => {});

/** The server does what is asked, but no reply to a POST comes back. */
export function losePostReplies({ fetch, api }) {
  fetch.mockImplementation(async (url, init) => {
    const response = await api.app.request(url, init);
    return init.method === "POST" ? hang() : response;
  });
}
