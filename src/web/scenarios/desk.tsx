import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { STAND_IN } from "../../scenario/editing.ts";
import { inBytes } from "../../text/counts.ts";
import { printable } from "../../text/printable.ts";
import { downloadText } from "./downloads.ts";
import { Editor } from "./editor.ts";
import { Guide } from "./guide.tsx";
import { OceanPicture } from "./ocean-picture.tsx";
import { Gist, Outcome, showOutcome } from "./outcome.tsx";
import { holdsOwnText, type Sheet } from "./sheet.ts";
import type { Workbench } from "./workbench.ts";

const NOT_UTF_8 =
  "This file is not UTF-8, so some letters are shown as the codes of their bytes. The download keeps those bytes. What you type is saved as UTF-8.";

/** One sheet's text beside its outcome. Both show the line under the pointer, or else the caret's. */
export function Desk({ bench, sheet }: { bench: Workbench; sheet: Sheet }): VNode {
  const { source, origin, outcome } = sheet;
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const [caret, onCaret] = useState(1);
  const [hovered, setHovered] = useState<number>();
  const line = hovered ?? caret;
  const isText = typeof source === "string";

  useLayoutEffect(() => {
    if (!isText || !host.current) return;
    const opened = new Editor(host.current, sheet, source, {
      onCaret,
      onEdit: (text) => bench.edit(sheet, text),
    });
    setEditor(opened);
    if (source === "" && origin === "own") opened.view.focus();
    return () => opened.view.destroy();
  }, [isText]);
  useLayoutEffect(() => {
    // While the text is newer than its outcome, the editor keeps its old highlights and moves them with the edits.
    if (sheet.state === outcome || !outcome)
      editor?.highlightMistakes(outcome?.kind === "refused" ? outcome.mistakes : []);
  }, [editor, outcome]);
  useLayoutEffect(() => editor?.highlight(line), [editor, line]);

  function point(to: number | undefined, isChosen: boolean): void {
    setHovered(isChosen ? undefined : to);
    if (to === undefined) return;
    if (isChosen) editor?.moveCaretTo(to);
    editor?.reveal(to);
  }

  function resolve(): void {
    bench.resolve([sheet]);
    showOutcome();
  }

  return (
    <>
      <section class="card editor">
        <h2 tabIndex={-1}>{printable(sheet.name)}</h2>
        {isText ? (
          // biome-ignore lint/a11y/noStaticElementInteractions: it only listens in on the editor inside it
          <div
            ref={host}
            onPointerMove={(event) => event.pointerType === "mouse" && setHovered(editor?.lineAt(event))}
            onPointerLeave={() => setHovered(undefined)}
            onKeyDown={() => setHovered(undefined)}
          />
        ) : (
          <p>
            {inBytes(source.size)}. {sheet.whyNoText}
          </p>
        )}
        {isText && <Gist sheet={sheet} caret={caret} />}
        {isText && STAND_IN.test(source) && <p class="note">{NOT_UTF_8}</p>}
        <div class="actions">
          <button type="button" class="primary" onClick={resolve}>
            Resolve
          </button>
          {holdsOwnText(sheet) && (
            <button type="button" onClick={() => downloadText(sheet)}>
              Download the text
            </button>
          )}
          {origin !== "example" && (
            <button type="button" onClick={() => bench.close([sheet])}>
              Close
            </button>
          )}
        </div>
        <Guide />
      </section>
      <Outcome bench={bench} sheet={sheet} editor={editor}>
        <OceanPicture sheet={sheet} line={line} text={editor?.textOf(line)} caret={caret} onPoint={point} />
      </Outcome>
    </>
  );
}
