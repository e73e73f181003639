import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Alert, Title } from "../parts.tsx";
import { Desk } from "./desk.tsx";
import { chosenFiles } from "./intake.ts";
import { SheetList } from "./sheet-list.tsx";
import type { Workbench } from "./workbench.ts";

export function ScenarioPage({ bench }: { bench: Workbench }): VNode {
  const [, setChanges] = useState(0);
  bench.onChange = () => setChanges((changes) => changes + 1);

  // If the focused button has disappeared, as Close does, the sheet in view takes the focus.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused !== document.body && document.activeElement === document.body)
      document.querySelector<HTMLElement>(".editor h2")?.focus();
  });

  return (
    <>
      <header class="workbench">
        <div>
          <Title>Resolve scenarios</Title>
          <p>Edit the example, or drop files here. Nothing leaves your browser.</p>
        </div>
        <div class="actions">
          <Picker bench={bench} label="Choose files…" />
          <Picker bench={bench} label="Choose a folder…" isFolder />
          <button type="button" onClick={() => bench.addText("")}>
            New
          </button>
        </div>
      </header>
      <Alert>{bench.notice}</Alert>
      <div class="scenarios">
        {bench.sheets.length > 1 && <SheetList bench={bench} />}
        <Desk key={bench.shown} bench={bench} sheet={bench.shown} />
      </div>
    </>
  );
}

interface PickerProps {
  readonly bench: Workbench;
  readonly label: string;
  readonly isFolder?: boolean;
}

function Picker({ bench, label, isFolder = false }: PickerProps): VNode {
  return (
    <label class="picker">
      {label}
      <input
        type="file"
        multiple
        ref={(input) => {
          if (input) input.webkitdirectory = isFolder;
        }}
        onChange={({ currentTarget }) => {
          bench.addFiles(chosenFiles(currentTarget.files ?? []));
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
