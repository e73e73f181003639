import { render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Alert } from "./parts.tsx";

/** Asks for the code, over whatever the page shows. Undefined where the person declines, or leaves the page. */
export function askForAccessCode(warning: string): Promise<string | undefined> {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const finish = (code: string): void => {
      render(null, host);
      host.remove();
      resolve(code || undefined);
    };
    render(<AccessCodeDialog warning={warning} onClose={finish} />, host);
  });
}

interface DialogProps {
  /** What was wrong with the last code; empty where there was none. */
  readonly warning: string;
  onClose(code: string): void;
}

function AccessCodeDialog({ warning, onClose }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const decline = (): void => dialog.current?.close();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    addEventListener("hashchange", decline);
    return () => removeEventListener("hashchange", decline);
  }, []);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    dialog.current?.close(String(new FormData(event.target as HTMLFormElement).get("code")));
  }

  return (
    <dialog
      ref={dialog}
      aria-labelledby="access-title"
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
    >
      <form class="card" onSubmit={submit}>
        <h2 id="access-title">This server needs an access code</h2>
        <p>Whoever runs it can tell you the code. This browser will remember it.</p>
        <Alert>{warning}</Alert>
        <label class="field">
          Access code
          <input name="code" required autocomplete="off" autocapitalize="none" spellcheck={false} />
        </label>
        <div class="actions">
          <button type="submit" class="primary">
            Continue
          </button>
          <button type="button" onClick={decline}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}
