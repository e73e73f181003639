import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import {
  type Diagnostic,
  forEachDiagnostic,
  lintGutter,
  nextDiagnostic,
  setDiagnostics,
} from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  MatchDecorator,
  placeholder,
} from "@codemirror/view";
import { byteBehind, STAND_IN, wordAt } from "../../scenario/editing.ts";
import { withLineFeeds } from "../../scenario/reader/characters.ts";
import type { Problem } from "../../scenario/refusal.ts";
import type { Sheet } from "./sheet.ts";
import { STYLES } from "./styles.ts";

const POINTED = Decoration.line({ class: "is-pointed" });
const COMMENTS = new MatchDecorator({ regexp: /#.*/g, decoration: Decoration.mark({ class: "comment" }) });
const pointedLine = new Compartment();
const EXTENSIONS = [
  lineNumbers(),
  lintGutter(),
  history(),
  highlightSpecialChars({ addSpecialChars: STAND_IN, render: drawSpecialCharacter }),
  placeholder("The corner, such as 6 6"),
  keymap.of([...standardKeymap, ...historyKeymap, { key: "F8", run: nextDiagnostic }]),
  pointedLine.of([]),
  EditorView.decorations.of((view) => COMMENTS.createDeco(view)),
  EditorView.lineWrapping,
  EditorView.clipboardInputFilter.of(withLineFeeds),
  EditorView.contentAttributes.of({ "aria-label": "Scenario", tabindex: "0" }),
];

interface Listener {
  onEdit(text: string): void;
  onCaret(line: number): void;
}

/** CodeMirror on one sheet. The sheet keeps its state, and so its undo history, for when it is shown again. */
export class Editor {
  readonly view: EditorView;

  constructor(host: HTMLElement, sheet: Sheet, text: string, { onEdit, onCaret }: Listener) {
    // In a shadow root CodeMirror constructs its style sheet, where it would otherwise need an inline one.
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [STYLES];
    this.view = new EditorView({
      parent: root,
      state: sheet.editorState ?? EditorState.create({ doc: text, extensions: EXTENSIONS }),
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        sheet.editorState = view.state;
        if (transactions.some(({ docChanged }) => docChanged)) onEdit(view.state.doc.toString());
        onCaret(view.state.doc.lineAt(view.state.selection.main.head).number);
      },
    });
  }

  highlightMistakes(mistakes: readonly Problem[]): void {
    const { state } = this.view;
    const diagnostics = mistakes
      .filter(({ line }) => line > 0 && line <= state.doc.lines)
      .map((mistake): Diagnostic & Problem => {
        const line = state.doc.line(mistake.line);
        const { from, to } = wordAt(line.text, mistake.column);
        return { ...mistake, from: line.from + from, to: line.from + to, severity: "error" };
      });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** Selects just the word, so that typing replaces it. Its highlight has moved with whatever was typed since. */
  selectMistake({ line, column }: Problem): void {
    this.view.focus();
    forEachDiagnostic(this.view.state, (diagnostic, anchor, head) => {
      const mistake = diagnostic as Diagnostic & Problem;
      if (mistake.line === line && mistake.column === column)
        this.view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    });
  }

  highlight(line: number): void {
    const decorations = EditorView.decorations.compute(["doc"], (state) =>
      Decoration.set(POINTED.range(startOf(line, state))),
    );
    this.view.dispatch({ effects: pointedLine.reconfigure(decorations) });
  }

  /** Scrolls the editor alone. Scrolling the page would move the picture under the pointer. */
  reveal(line: number): void {
    const { top, bottom } = this.view.lineBlockAt(startOf(line, this.view.state));
    const { scrollTop, clientHeight } = this.view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight)
      this.view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  moveCaretTo(line: number): void {
    this.view.dispatch({ selection: { anchor: startOf(line, this.view.state) } });
  }

  textOf(line: number): string {
    const { state } = this.view;
    return state.doc.lineAt(startOf(line, state)).text.replace(new RegExp(STAND_IN, "gu"), "\ufffd");
  }

  lineAt({ clientY }: MouseEvent): number {
    const { from } = this.view.lineBlockAtHeight(clientY - this.view.documentTop);
    return this.view.state.doc.lineAt(from).number;
  }
}

/** A byte that is not UTF-8 is drawn as its code, and a control character as CodeMirror's symbol for it. */
function drawSpecialCharacter(code: number, description: string | null, symbol: string): HTMLElement {
  const byte = byteBehind(String.fromCodePoint(code))?.toString(16).toUpperCase();
  const span = document.createElement("span");
  span.className = byte ? "byte" : "cm-specialChar";
  span.textContent = byte ?? symbol;
  span.title = byte ? `The byte ${byte}, which is not UTF-8` : (description ?? "");
  return span;
}

function startOf(line: number, { doc }: EditorState): number {
  return doc.line(Math.min(line, doc.lines)).from;
}
