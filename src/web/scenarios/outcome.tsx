import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MORE_MISTAKES, type Problem } from "../../scenario/refusal.ts";
import { downloadOutput } from "./downloads.ts";
import type { Editor } from "./editor.ts";
import { isPending, type Sheet, summaryOf } from "./sheet.ts";
import type { Workbench } from "./workbench.ts";

interface OutcomeProps {
  readonly bench: Workbench;
  readonly sheet: Sheet;
  readonly editor: Editor | undefined;
  /** The picture. */
  readonly children: ComponentChildren;
}

export function Outcome({ bench, sheet, editor, children }: OutcomeProps): VNode {
  const { state, outcome } = sheet;
  const hasSeveral = bench.sheets.length > 1;
  const isRefused = outcome?.kind === "refused";
  const findings = isRefused ? undefined : outcome?.findings;
  const share = state.kind === "progress" ? state.share : 0;

  // The page does not scroll while the user is typing, or looking through the list of sheets.
  useLayoutEffect(() => {
    const isUserBusy = hasSeveral || editor?.view.hasFocus;
    if (outcome && sheet.origin !== "example" && !isUserBusy) showOutcome();
  }, [outcome]);

  return (
    <section class={`card outcome is-${outcome?.kind}`}>
      <div role="status">
        <h2>{summaryOf(state)}</h2>
        {outcome?.kind === "failed" && <p>{outcome.message}</p>}
      </div>
      {isPending(sheet) && (share > 0 || !outcome) && (
        <div class="actions">
          <progress aria-label="Read so far" value={share} />
          <button type="button" onClick={() => bench.cancel()}>
            Cancel
          </button>
        </div>
      )}
      {isRefused && (
        <ol class="mistakes">
          {outcome.mistakes.map((mistake, index) => (
            <Mistake key={index} mistake={mistake} editor={editor} />
          ))}
          {outcome.hasMore && <li class="note">{MORE_MISTAKES}</li>}
        </ol>
      )}
      <div class="findings" inert={state !== outcome}>
        {findings && (
          <>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be reachable by keyboard */}
            <pre tabIndex={0}>{findings.firstLines || "No ships."}</pre>
            {findings.notes.length > 0 && <p class="note">{findings.notes.join(" ")}</p>}
          </>
        )}
        {(findings || isRefused) && (
          <button
            type="button"
            class="primary"
            disabled={outcome?.kind === "unfinished"}
            onClick={() => downloadOutput(sheet, hasSeveral)}
          >
            Download the {isRefused ? "list" : "result"}
          </button>
        )}
        {children}
      </div>
    </section>
  );
}

/** On a phone, the outcome's gist is repeated under the text. A screen reader has heard it already. */
export function Gist({ sheet: { outcome }, caret }: { sheet: Sheet; caret: number }): VNode {
  const mistakes = outcome?.kind === "refused" ? outcome.mistakes : [];
  const mistake = mistakes.find(({ line }) => line === caret) ?? mistakes[0];
  return (
    <p class={`gist is-${outcome?.kind}`} aria-hidden="true">
      {mistake && mistake.line > 0 && `Line ${mistake.line}: `}
      {mistake?.message ?? (outcome && summaryOf(outcome))}
    </p>
  );
}

/** On a phone it lies below the text. */
export function showOutcome(): void {
  document.querySelector(".outcome [role=status]")?.scrollIntoView({ block: "nearest" });
}

function Mistake({ mistake, editor }: { mistake: Problem; editor: Editor | undefined }): VNode {
  const { line, column, message } = mistake;
  if (line === 0) return <li>{message}</li>;
  const words = [<strong key="at">{`Line ${line}, column ${column}:`}</strong>, ` ${message}`];
  if (!editor) return <li>{words}</li>;
  return (
    <li>
      <button type="button" onClick={() => editor.selectMistake(mistake)}>
        {words}
      </button>
    </li>
  );
}
