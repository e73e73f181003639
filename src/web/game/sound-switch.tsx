import type { VNode } from "preact";
import { memory } from "../store/memory.ts";
import { allowSound, play } from "./sounds.ts";

/** Turns vibration on and off too. */
export function SoundSwitch(): VNode {
  function turn(isOn: boolean): void {
    memory.keepIsMuted(!isOn);
    allowSound();
    play("miss");
  }

  return (
    <label class="toggle">
      <input
        type="checkbox"
        defaultChecked={!memory.isMuted()}
        onChange={({ currentTarget }) => turn(currentTarget.checked)}
      />{" "}
      Sound
    </label>
  );
}
