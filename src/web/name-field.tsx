import type { VNode } from "preact";
import { GAME_LIMITS } from "../game/limits.ts";
import { memory } from "./store/memory.ts";

export function NameField({ name = memory.name() }: { name?: string }): VNode {
  return (
    <label class="field">
      Your name
      <input
        name="name"
        required
        maxLength={GAME_LIMITS.nameLength}
        autocomplete="nickname"
        defaultValue={name}
      />
    </label>
  );
}
