// How the page and the scripts that it fetches later find each other.

/** The element that the workbench's script defines. */
export const WORKBENCH_TAG = "scenario-workbench";

export type ScriptName = "scenario-workbench" | "scenario-worker" | "club-screens";

/** Under a named stage, the page's own path may lack the final slash. */
export function scriptUrl(name: ScriptName): string {
  return `${location.origin}${location.pathname.replace(/\/?$/, "/")}${name}.js`;
}
