import type { VNode } from "preact";
import type { Cell } from "../../engine/cell.ts";
import { footprintOf } from "../../engine/footprint.ts";
import { findConflict } from "../../engine/placement.ts";
import { lastCell, type Ship } from "../../engine/ship.ts";
import { formatCell } from "../../game/notation.ts";
import type { Settings } from "../../game/settings.ts";
import { ARROWS } from "./arrows.ts";
import { Sea } from "./sea.tsx";
import { useShipDrag } from "./use-ship-drag.ts";

interface FleetEditorProps {
  readonly settings: Settings;
  /** They may overlap on the way to a legal layout, but never leave the board. */
  readonly ships: readonly Ship[];
  onChange(ships: readonly Ship[]): void;
}

export function FleetEditor({ settings, ships, onChange }: FleetEditorProps): VNode {
  const { width, height } = settings;
  const drag = useShipDrag(width, put);

  function put(ship: Ship, by: Cell = { x: 0, y: 0 }): void {
    const { left, right, bottom, top } = footprintOf(ship);
    if (right - left >= width || top - bottom >= height) return;
    const x = ship.x + Math.max(-left, Math.min(by.x, width - 1 - right));
    const y = ship.y + Math.max(-bottom, Math.min(by.y, height - 1 - top));
    onChange(ships.map((other) => (other.name === ship.name ? { ...ship, x, y } : other)));
  }

  /** About its middle, so that it stays under the finger. */
  function turn(ship: Ship): void {
    const { left, bottom, top } = footprintOf(ship);
    const half = (ship.length - 1) >> 1;
    put(
      top > bottom
        ? { ...ship, x: left - half, y: bottom + half, direction: "E" }
        : { ...ship, x: left + half, y: bottom - half, direction: "N" },
    );
  }

  function handleOf(ship: Ship): VNode {
    const { left, right, bottom, top } = footprintOf(ship);
    const isBlocked =
      findConflict(
        settings,
        ship,
        ships.filter((other) => other !== ship),
      ) !== undefined;
    const share = (cells: number, of: number): string => `${(100 * cells) / of}%`;
    return (
      <button
        key={ship.name}
        type="button"
        class={isBlocked ? "handle blocked" : "handle"}
        style={{
          left: share(left, width),
          bottom: share(bottom, height),
          width: share(right - left + 1, width),
          height: share(top - bottom + 1, height),
        }}
        aria-label={`${ship.name}, ${formatCell(settings, ship)} to ${formatCell(settings, lastCell(ship))}${isBlocked ? ", blocked" : ""}`}
        aria-describedby="placing-help"
        onPointerDown={(event) => drag.begin(event, ship)}
        onPointerMove={drag.follow}
        onLostPointerCapture={drag.release}
        onClick={() => drag.finish() || turn(ship)}
        onKeyDown={(event) => {
          const step = ARROWS[event.key];
          drag.finish();
          if (!step) return;
          event.preventDefault();
          put(ship, step);
          const handle = event.currentTarget;
          requestAnimationFrame(() => handle.scrollIntoView({ block: "nearest", inline: "nearest" }));
        }}
      />
    );
  }

  return (
    <>
      <Sea grid={settings} ships={ships}>
        {ships.map(handleOf)}
      </Sea>
      <p id="placing-help" class="note">
        Drag a ship to move it, and tap it to turn it. By keyboard: arrows move, Enter turns.
      </p>
    </>
  );
}
