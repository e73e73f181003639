import { type ScriptName, scriptUrl } from "./script-names.ts";

/** Runs one of the page's own scripts. The page's policy admits it by its hash. */
export function loadScript(name: ScriptName, hash: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = scriptUrl(name);
    script.integrity = hash;
    script.onload = resolve;
    script.onerror = reject;
    document.head.append(script);
  });
}
