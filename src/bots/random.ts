import { Aiming } from "./aiming.ts";
import type { Bot } from "./bot.ts";

/** Fires missiles anywhere new. */
export const randomBot: Bot = (view, random) => {
  const aiming = new Aiming(view);
  return aiming.complete(() => aiming.anyOpenCell(random));
};
