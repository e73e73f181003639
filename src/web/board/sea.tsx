import type { ComponentChildren, VNode } from "preact";
import { Picture, type Scene } from "./picture.tsx";
import { Scroller } from "./scroller.tsx";

interface SeaProps extends Scene {
  /** Whose waters they are. When that changes the picture starts afresh, so that no old shot seems to land. */
  readonly owner?: string;
  readonly children?: ComponentChildren;
}

/** A board with its labels. `children` are laid exactly over its cells, and handle input and screen readers. */
export function Sea({ owner, children, ...scene }: SeaProps): VNode {
  const latest = scene.shots?.at(-1);
  // A board that is being aimed at never scrolls by itself.
  const followed = scene.aims ? undefined : latest;
  return (
    <Scroller grid={scene.grid} start={latest ?? scene.ships?.[0]} followed={followed}>
      <Picture key={owner} {...scene} />
      <div class="overlay">{children}</div>
    </Scroller>
  );
}
