import type { TargetedMouseEvent, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Cell } from "../../engine/cell.ts";
import { centreOf, isIn, maxZoom, zoomedArea } from "../../scenario/picture/area.ts";
import type { Point } from "../../scenario/picture/box.ts";
import { cellOn } from "../../scenario/picture/chart.ts";
import { boxOfSymbol, describeSymbol, symbolAt, type TracedSymbol } from "../../scenario/symbols.ts";
import { downloadPicture } from "./downloads.ts";
import type { JobResult } from "./messages.ts";
import { type Sheet, summaryOf } from "./sheet.ts";
import { useCloseUp } from "./use-close-up.ts";
import { ZoomControls } from "./zoom-controls.tsx";

const MAX_RINGS = 200;
const CAVEATS: Partial<Record<JobResult["kind"], string>> = {
  unfinished: "So far",
  refused: "Without the faulty lines",
};

interface PictureProps {
  readonly sheet: Sheet;
  /** The line whose ships and shots are ringed. */
  readonly line: number;
  /** What that line says. */
  readonly text: string | undefined;
  /** The line that a close-up follows. */
  readonly caret: number;
  /** A symbol is chosen by a click or a key, and only pointed at by hovering. */
  onPoint(line: number | undefined, isChosen: boolean): void;
}

/** It stays in the page while a text has no result, so that the zoom outlasts a slip in typing. */
export function OceanPicture({ sheet, line, text, caret, onPoint }: PictureProps): VNode | null {
  const { outcome } = sheet;
  const ocean = outcome?.findings?.picture.chart.area;
  const [view, setView] = useState<{ zoom: number; centre?: Cell }>({ zoom: 0 });
  const area = ocean && zoomedArea(ocean, view.zoom, view.centre ?? centreOf(ocean));
  const needsCloseUp = view.zoom > 0 || typeof sheet.source === "string";
  const { answer, isBusy } = useCloseUp(sheet, needsCloseUp ? area : undefined);
  const { picture, symbols = [] } = answer?.findings ?? outcome?.findings ?? {};
  const image = useMemo(() => `data:image/svg+xml,${encodeURIComponent(picture?.svg ?? "")}`, [picture]);

  // A line may hold several symbols, of which the picture can single one out.
  const [picked, setPicked] = useState(-1);
  const symbolsOn = (at: number): TracedSymbol[] =>
    symbols[picked]?.line === at ? [symbols[picked]] : symbols.filter((each) => each.line === at);
  const ringed = symbolsOn(line);
  const [symbol] = ringed;
  const [followed] = symbolsOn(caret);
  useEffect(() => {
    if (followed && area && !isIn(area, followed)) setView({ ...view, centre: followed });
  }, [followed?.x, followed?.y]);
  if (!outcome || !ocean || !area || !picture) return null;

  const { chart, size } = picture;
  const hint = symbols.length > 0 && "Point at a ship, a shot or a line to see what it is.";
  const caption = symbol ? `Line ${symbol.line}: ${describeSymbol(symbol, symbols)}` : hint || "";
  const caveat = CAVEATS[outcome.kind];
  const max = maxZoom(ocean);

  function pointAt(target: TracedSymbol | undefined, isChosen: boolean): void {
    if (target) setPicked(symbols.indexOf(target));
    onPoint(target?.line, isChosen);
  }

  function placeOf({ currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>): Point {
    return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  }

  function choose(place: Point): void {
    const [target, cell] = [symbolAt(chart, symbols, place), cellOn(chart, place)];
    if (target) pointAt(target, true);
    else if (isIn(chart.area, cell)) setView({ zoom: Math.min(view.zoom + 2, max), centre: cell });
  }

  return (
    <div class="picture">
      {max > 0 && (
        <ZoomControls
          zoom={view.zoom}
          max={max}
          area={area}
          onZoom={(zoom) => setView({ zoom, centre: symbol && isIn(area, symbol) ? symbol : view.centre })}
          onMove={(centre) => setView({ ...view, centre })}
        />
      )}
      <div class="caption">
        <code>{symbol && text}</code>
        <p>{answer?.kind === "failed" ? answer.message : caption}</p>
      </div>
      {caveat && <strong class="caveat">{caveat}</strong>}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the sliders do the same by keys */}
      <svg
        viewBox={`0 0 ${size.width} ${size.height}`}
        role="img"
        aria-busy={isBusy}
        aria-label={`The ocean, with its ships. ${caveat ?? summaryOf(outcome)}`}
        onPointerMove={(event) => pointAt(symbolAt(chart, symbols, placeOf(event)), false)}
        onPointerLeave={() => pointAt(undefined, false)}
        onClick={(event) => choose(placeOf(event))}
      >
        <image href={image} {...size} />
        {ringed.slice(0, MAX_RINGS).map((each, index) => (
          <rect key={index} rx={4} {...boxOfSymbol(chart, each)} />
        ))}
      </svg>
      {symbols.length > 0 && (
        <label>
          Ship or shot
          <input
            type="range"
            max={symbols.length}
            value={symbol ? symbols.indexOf(symbol) + 1 : 0}
            aria-valuetext={symbol ? caption : "None"}
            onInput={({ currentTarget }) =>
              pointAt(symbols[Math.max(0, currentTarget.valueAsNumber - 1)], true)
            }
          />
        </label>
      )}
      <button
        type="button"
        class="small"
        disabled={isBusy || !!caveat}
        onClick={() => downloadPicture(sheet, picture.svg)}
      >
        Download the picture
      </button>
    </div>
  );
}
