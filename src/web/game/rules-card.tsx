import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Settings } from "../../game/settings.ts";
import { AIM_PATH, ClearWater, Peg } from "../board/symbols.tsx";
import { listRules, nameRules } from "./rules.ts";
import { SymbolKey } from "./symbol-key.tsx";
import { WeaponShape } from "./weapon-shape.tsx";

const SYMBOLS = [
  { meaning: "Miss", kind: "miss", symbol: <Peg result="miss" /> },
  { meaning: "Hit", kind: "hit", symbol: <Peg result="hit" /> },
  { meaning: "Sunk", kind: "sunk", symbol: <Peg result="sunk" /> },
  { meaning: "Latest move", kind: "miss", symbol: <Peg result="miss" isLatest /> },
  { meaning: "Your aim", kind: "", symbol: <path class="aim" d={AIM_PATH} /> },
];
const CLEAR_WATER = { meaning: "Clear water, beside a sunk ship", kind: "", symbol: <ClearWater /> };

/** The rules in force, and a key to the symbols on the boards. */
export function RulesCard({ settings }: { settings: Settings }): VNode {
  const name = useMemo(() => nameRules(settings), [settings]);
  const weapons = settings.weapons.slice(1);
  return (
    <section class="card rules">
      <h2>{name}</h2>
      <p>{listRules(settings).join(" ")}</p>
      {weapons.length > 0 && (
        <>
          <p>In place of a turn's shots, aimed at the dot:</p>
          <ul class="weapon-shapes">
            {weapons.map((weapon) => (
              <li key={weapon.name}>
                <WeaponShape weapon={weapon} />
                {weapon.name}
                {weapon.ammo !== null && ` ×${weapon.ammo}`}
              </li>
            ))}
          </ul>
        </>
      )}
      <SymbolKey
        label="Key to the marks"
        symbols={settings.noTouching ? [...SYMBOLS, CLEAR_WATER] : SYMBOLS}
      />
    </section>
  );
}
