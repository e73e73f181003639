import type { VNode } from "preact";

interface KeyedSymbol {
  readonly meaning: string;
  /** The class that gives the symbol its colours. */
  readonly kind: string;
  /** Drawn around the middle of a cell whose side is 1. */
  readonly symbol: VNode;
}

export function SymbolKey({ label, symbols }: { label: string; symbols: readonly KeyedSymbol[] }): VNode {
  return (
    <ul class="symbol-key" aria-label={label}>
      {symbols.map(({ meaning, kind, symbol }) => (
        <li key={meaning}>
          <svg viewBox="-0.5 -0.5 1 1" aria-hidden="true">
            <g class={kind}>{symbol}</g>
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
