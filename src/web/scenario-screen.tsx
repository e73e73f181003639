import { h, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadScript } from "./load-script.ts";
import { Alert } from "./parts.tsx";
import { WORKBENCH_TAG } from "./script-names.ts";

/** The build puts the script's hash here. The page's policy admits that script and no other. */
declare const WORKBENCH_HASH: string;

const NOT_LOADED = "The workbench could not be loaded. Check your connection, and reload the page.";

/** The workbench and its editor outweigh the rest of the page, so their script is fetched only for this screen. */
export function ScenarioScreen(): VNode {
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (customElements.get(WORKBENCH_TAG)) return;
    loadScript("scenario-workbench", WORKBENCH_HASH).catch(() => setFailed(true));
  }, []);
  return (
    <>
      <Alert>{hasFailed && NOT_LOADED}</Alert>
      {!hasFailed && h(WORKBENCH_TAG, null)}
    </>
  );
}
