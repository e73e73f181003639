import { type PlayerView, targetsOf } from "../game/view.ts";
import { Aiming } from "./aiming.ts";
import type { Bot } from "./bot.ts";

/** Fires missiles anywhere new. */
export const randomBot: Bot = (view, random) => {
  const aiming = new Aiming(view, (targetsOf(view)[0] as PlayerView).id);
  return aiming.complete(() => aiming.anyOpenCell(random));
};
