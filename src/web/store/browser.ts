// All that the store hears from the browser.

import { codeInFragment } from "../../protocol/access-code.ts";
import { announceRecovery } from "./connection.ts";
import { memory } from "./memory.ts";
import { wakeAll } from "./poller.ts";
import { signal } from "./signals.ts";
import { hearOtherTab } from "./storage.ts";

/** The fragment of the page's address, without any secret. */
export const address = signal("");

export function listenToBrowser(): void {
  readAddress();
  addEventListener("hashchange", readAddress);
  addEventListener("storage", hearOtherTab);
  addEventListener("online", () => {
    announceRecovery();
    wakeAll();
  });
  document.addEventListener("visibilitychange", () => document.hidden || wakeAll());
}

/** Secrets are taken out of the address bar, where they would be seen, bookmarked or passed on with an invitation. */
function readAddress(): void {
  takeAccessCode();
  takeToken();
  address.value = location.hash;
}

function takeAccessCode(): void {
  const code = codeInFragment(location.hash);
  if (code === undefined) return;
  history.replaceState(null, "", "#/");
  memory.keepUntriedCode(code);
}

function takeToken(): void {
  const [, path, id, query] = /^(#\/\w+\/([\w-]+))\/?\?(.*)/.exec(location.hash) ?? [];
  const token = new URLSearchParams(query).get("token");
  if (!id || !token) return;
  history.replaceState(null, "", path);
  memory.keepUntriedToken(id, token);
}
