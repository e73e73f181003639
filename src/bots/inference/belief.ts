import { KnownBoard } from "../../game/known-board.ts";
import type { Settings } from "../../game/settings.ts";
import { Evidence, type Line } from "./evidence.ts";
import { OpenWater } from "./open-water.ts";
import { type Emphasis, type Posterior, posteriorOf } from "./posterior.ts";
import { roughChances } from "./rough-chances.ts";
import { type Style, stylesFor, UNIFORM } from "./styles.ts";

export type Belief = Omit<Posterior, "steps">;

interface ScaledStyle {
  readonly style: Style;
  /** Turns the weight of a layout in this style into its chance before any shot. */
  readonly scale: number;
}

const scaledStyles = new WeakMap<Settings, readonly ScaledStyle[]>();

/** The posteriors of all styles, each weighted by how well it has predicted the shots so far. */
export function beliefOf(evidence: Evidence, emphasis: Emphasis, steps: number): Belief {
  const uniform = posteriorOf(evidence, UNIFORM, emphasis, steps);
  if (!uniform) return { chances: roughChances(evidence), layouts: Number.POSITIVE_INFINITY };

  const chances = new Float64Array(uniform.chances.length);
  let total = 0;
  for (const { style, scale } of scaledStylesFor(evidence.settings)) {
    if (style !== UNIFORM && isRuledOut(evidence, style)) continue;
    const posterior = style === UNIFORM ? uniform : posteriorOf(evidence, style, emphasis, steps);
    if (!posterior?.layouts) continue;
    const weight = scale * posterior.layouts;
    for (let cell = 0; cell < chances.length; cell++)
      (chances[cell] as number) += weight * (posterior.chances[cell] as number);
    total += weight;
  }
  for (let cell = 0; cell < chances.length; cell++) (chances[cell] as number) /= total || 1;
  return { chances, layouts: uniform.layouts };
}

/** How likely a whole layout was before any shot, in all styles together. Only the ratios between layouts mean anything. */
export function priorOf(evidence: Evidence, layout: readonly Line[]): number {
  let prior = 0;
  for (const { style, scale } of scaledStylesFor(evidence.settings))
    prior += layout.reduce((weight, line) => weight * weightOf(evidence, style, line), scale);
  return prior;
}

function isRuledOut(evidence: Evidence, style: Style): boolean {
  return evidence.named.some((lines) => !lines.some((line) => weightOf(evidence, style, line) > 0));
}

function weightOf(evidence: Evidence, style: Style, { cells }: Line): number {
  return style.weightOf(evidence, cells[0] as number, cells.at(-1) as number);
}

function scaledStylesFor(settings: Settings): readonly ScaledStyle[] {
  let styles = scaledStyles.get(settings);
  if (!styles) {
    const blank = new Evidence(settings, new KnownBoard(settings));
    const layoutsIn = (style: Style): number =>
      blank.groups.reduce(
        (product, { length, count }) => product * new OpenWater(blank, length, style).free ** count,
        1,
      );
    styles = stylesFor(settings).map((style) => ({ style, scale: style.prior / layoutsIn(style) }));
    scaledStyles.set(settings, styles);
  }
  return styles;
}
