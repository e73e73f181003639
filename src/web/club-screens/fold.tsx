import type { ComponentChildren, VNode } from "preact";

interface FoldProps {
  readonly id?: string;
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A card that is folded away until it is wanted. */
export function Fold({ id, title, children }: FoldProps): VNode {
  return (
    <details id={id} class="card fold">
      <summary>
        <h2>{title}</h2>
      </summary>
      <div>{children}</div>
    </details>
  );
}

/** Opens a fold from elsewhere on the page, and takes the reader there. */
export function unfold(id: string): void {
  const fold = document.getElementById(id);
  fold?.setAttribute("open", "");
  fold?.querySelector("summary")?.focus({ preventScroll: true });
  fold?.scrollIntoView();
}
