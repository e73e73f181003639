import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../../engine/cell.ts";
import { columnLabel, formatCell, type Grid, rowLabel } from "../../game/notation.ts";
import { indexes } from "./indexes.ts";

/** How many columns or rows are out of sight, or mostly so, beyond each edge. */
type Beyond = Readonly<Record<"left" | "right" | "top" | "bottom", number>>;
const EDGES = ["left", "right", "top", "bottom"] as const;
/** A board with more rows may not fit above the news on a phone. */
const MAX_ROWS_ON_PHONE = 12;
const EACH_PERCENT = indexes(101).map((percent) => percent / 100);

interface ScrollerProps {
  readonly grid: Grid;
  /** The cell to show at first. */
  readonly start?: Cell;
  /** A cell to bring into view whenever it changes. */
  readonly followed?: Cell;
  readonly children: ComponentChildren;
}

/** Draws a board's row and column labels. A board that does not fit scrolls, and its edges show where there is more. */
export function Scroller({ grid, start, followed, children }: ScrollerProps): VNode {
  const { width, height } = grid;
  const scroller = useRef<HTMLDivElement>(null);
  const waters = useRef<HTMLDivElement>(null);
  const [beyond, setBeyond] = useState<Beyond>();
  const [unseen, setUnseen] = useState<Beyond>();
  const cellSize = (): number => (waters.current?.getBoundingClientRect().width ?? 0) / width;

  function measure(): void {
    if (!scroller.current || !waters.current) return;
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight, offsetWidth } =
      scroller.current;
    // A scroll bar takes room from the board, which the frame gives back.
    scroller.current.parentElement?.style.setProperty("--scrollbar", `${offsetWidth - clientWidth}px`);
    const [spareX, spareY] = [scrollWidth - clientWidth, scrollHeight - clientHeight];
    const cells = (pixels: number): number => Math.max(0, Math.ceil(pixels / cellSize() - 0.25));
    const now = {
      left: cells(scrollLeft),
      right: cells(spareX - scrollLeft),
      top: cells(scrollTop),
      bottom: cells(spareY - scrollTop),
    };
    setBeyond(cells(spareX) + cells(spareY) > 0 ? now : undefined);

    // The window may cut off rows that the frame shows.
    const box = waters.current.getBoundingClientRect();
    const top = Math.max(now.top, cells(-box.top));
    const bottom = Math.max(now.bottom, cells(box.bottom - innerHeight));
    setUnseen(top + bottom < height ? { ...now, top, bottom } : now);
  }

  function reveal(cell: Cell | undefined): void {
    const [box, size] = [scroller.current, cellSize()];
    if (!cell || !box) return;
    const gutter = waters.current?.offsetLeft ?? 0;
    const offsetFor = (index: number, offset: number, room: number): number =>
      index * size >= offset && (index + 1) * size <= offset + room
        ? offset
        : (index + 0.5) * size - room / 2;
    box.scrollTo(
      offsetFor(cell.x, box.scrollLeft, box.clientWidth - gutter),
      offsetFor(height - 1 - cell.y, box.scrollTop, box.clientHeight - gutter),
    );
  }

  useLayoutEffect(() => {
    reveal(start);
    measure();
    const observers = [
      new ResizeObserver(measure),
      new IntersectionObserver(measure, { threshold: EACH_PERCENT }),
    ];
    for (const observer of observers) observer.observe(scroller.current as Element);
    return () => {
      for (const observer of observers) observer.disconnect();
    };
  }, [width, height]);
  useLayoutEffect(() => reveal(followed), [followed?.x, followed?.y]);

  return (
    <div
      class={`sea ${breadthOf(width)} ${height > MAX_ROWS_ON_PHONE ? "tall" : ""}`}
      style={{ "--columns": width, "--rows": height }}
    >
      {beyond && unseen && (
        <p class="note in-view">
          Scroll for more. In view: {formatCell(grid, { x: unseen.left, y: height - 1 - unseen.top })} to{" "}
          {formatCell(grid, { x: width - 1 - unseen.right, y: unseen.bottom })}
        </p>
      )}
      <div class="window">
        <div class="scroller" ref={scroller} onScroll={measure}>
          <div class="labelled">
            <div class="axis corner" />
            <div class="axis column-labels" aria-hidden="true">
              {indexes(width).map((x) => (
                <span key={x}>{columnLabel(grid, x)}</span>
              ))}
            </div>
            <div class="axis row-labels" aria-hidden="true">
              {indexes(height).map((row) => (
                <span key={row}>{rowLabel(grid, height - 1 - row)}</span>
              ))}
            </div>
            <div class="waters" ref={waters}>
              {children}
            </div>
          </div>
        </div>
        {EDGES.filter((edge) => beyond?.[edge]).map((edge) => (
          <div key={edge} class={`more ${edge}`} />
        ))}
      </div>
    </div>
  );
}

/** The CSS class for a board's width: a broad board widens the page, and a vast one gets a row to itself. */
function breadthOf(columns: number): string {
  return columns > 26 ? "vast" : columns > 18 ? "broad" : "";
}
