import type { VNode } from "preact";
import { type Cell, DIRECTIONS } from "../../engine/cell.ts";
import { type Area, centreTowards } from "../../scenario/picture/area.ts";

interface ZoomProps {
  readonly zoom: number;
  readonly max: number;
  readonly area: Area;
  onZoom(zoom: number): void;
  onMove(centre: Cell): void;
}

export function ZoomControls({ zoom, max, area, onZoom, onMove }: ZoomProps): VNode {
  return (
    <div class="actions zoom">
      <label>
        Zoom
        <input
          type="range"
          max={max}
          value={zoom}
          aria-valuetext={`${area.width} by ${area.height} cells from ${area.x} ${area.y}`}
          onInput={({ currentTarget }) => onZoom(currentTarget.valueAsNumber)}
        />
      </label>
      {DIRECTIONS.map((way) => (
        <button
          key={way}
          type="button"
          class="small"
          disabled={zoom === 0}
          onClick={() => onMove(centreTowards(area, way))}
        >
          <span class="unseen">Move</span> {way}
        </button>
      ))}
    </div>
  );
}
