import { useEffect, useRef } from "preact/hooks";
import type { Cell } from "../../engine/cell.ts";
import type { Ship } from "../../engine/ship.ts";

const EDGE_PIXELS = 28;
const SCROLL_PIXELS = 12;
const SCROLL_MS = 40;

type HandleEvent = PointerEvent & { readonly currentTarget: HTMLElement };

interface Drag {
  /** The ship as it was at the start. */
  readonly ship: Ship;
  /** The layer over the cells, and where on it the ship was seized. */
  readonly overlay: HTMLElement;
  readonly grip: Cell;
  readonly scrolling: ReturnType<typeof setInterval>;
  /** Where in the window the pointer is now. */
  pointer: Cell;
  hasMoved: boolean;
}

interface ShipDrag {
  begin(event: HandleEvent, ship: Ship): void;
  follow(event: HandleEvent): void;
  release(): void;
  /** Forgets the gesture, and tells whether it moved the ship. */
  finish(): boolean;
}

/** Moves a ship with the pointer. Held at the edge of a board that scrolls, it travels on. */
export function useShipDrag(columns: number, put: (ship: Ship, by: Cell) => void): ShipDrag {
  const state = useRef<{ drag?: Drag; put: typeof put }>({ put }).current;
  state.put = put;
  const release = (): void => clearInterval(state.drag?.scrolling);
  useEffect(() => release, []);

  function move(drag: Drag): void {
    const { left, top, width } = drag.overlay.getBoundingClientRect();
    const cells = (pixels: number): number => Math.round((pixels * columns) / width);
    const by = {
      x: cells(drag.pointer.x - left - drag.grip.x),
      y: cells(drag.grip.y - (drag.pointer.y - top)),
    };
    drag.hasMoved ||= by.x !== 0 || by.y !== 0;
    if (drag.hasMoved) state.put(drag.ship, by);
  }

  function scrollAtEdge(): void {
    const { drag } = state;
    const scroller = drag?.overlay.closest(".scroller");
    if (!drag?.hasMoved || !scroller) return;
    const { left, right, top, bottom } = scroller.getBoundingClientRect();
    const step = (at: number, from: number, to: number): number =>
      SCROLL_PIXELS * (Number(at > to - EDGE_PIXELS) - Number(at < from + EDGE_PIXELS));
    const [x, y] = [
      step(drag.pointer.x, left, right),
      step(drag.pointer.y, Math.max(top, 0), Math.min(bottom, innerHeight)),
    ];
    if (x === 0 && y === 0) return;
    scroller.scrollBy(x, y);
    move(drag);
  }

  return {
    begin({ currentTarget, pointerId, clientX, clientY }, ship) {
      release();
      currentTarget.setPointerCapture(pointerId);
      const overlay = currentTarget.parentElement as HTMLElement;
      const { left, top } = overlay.getBoundingClientRect();
      state.drag = {
        ship,
        overlay,
        grip: { x: clientX - left, y: clientY - top },
        scrolling: setInterval(scrollAtEdge, SCROLL_MS),
        pointer: { x: clientX, y: clientY },
        hasMoved: false,
      };
    },
    follow({ buttons, clientX, clientY }) {
      if (!state.drag || buttons === 0) return;
      state.drag.pointer = { x: clientX, y: clientY };
      move(state.drag);
    },
    release,
    finish() {
      release();
      const hasMoved = state.drag?.hasMoved ?? false;
      state.drag = undefined;
      return hasMoved;
    },
  };
}
