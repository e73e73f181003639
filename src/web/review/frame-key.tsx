import type { VNode } from "preact";
import { SymbolKey } from "../game/symbol-key.tsx";

const SQUARE = { x: -0.44, y: -0.44, width: 0.88, height: 0.88 };

const FRAMES = [
  { meaning: "Latest move", kind: "latest", symbol: <rect {...SQUARE} rx="0.16" /> },
  { meaning: "Worst shot", kind: "frame poor", symbol: <rect {...SQUARE} /> },
  { meaning: "Likelier cell", kind: "frame better", symbol: <rect {...SQUARE} /> },
];

export function FrameKey(): VNode {
  return <SymbolKey label="Key to the frames" symbols={FRAMES} />;
}
