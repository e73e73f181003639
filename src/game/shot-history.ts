/*
 * A view is a snapshot, but copying every shot for every view would make a long game quadratic. A game's list
 * of shots only grows, so a snapshot of it is just that list and a count. A view carries the two out of sight,
 * and our own code reads through them.
 */

import type { Shot } from "./state.ts";

/** A view of a game, as far as this file needs to know. */
interface WithShots {
  readonly shots: readonly Shot[];
}

/** The first `count` shots of a list that may have grown since. */
interface ShotHistory {
  readonly list: readonly Shot[];
  readonly count: number;
}

const HISTORY = Symbol("history");
/** A longer history is copied only for a caller who reads `shots`. */
const MAX_COPIED_AT_ONCE = 1000;

const copies = new WeakMap<WithShots, readonly Shot[]>();

/** One getter serves every view. With one each, no two views would share a shape, and reading them would be slow. */
const COPIED_ON_FIRST_READ = {
  enumerable: true,
  get(this: WithShots): readonly Shot[] {
    const copy = copies.get(this) ?? shotsAfter(this, 0);
    copies.set(this, copy);
    return copy;
  },
};

/** Completes a view with a list of shots that is its own. */
export function withShots<Fields extends object>(fields: Fields, history: ShotHistory): Fields & WithShots {
  const view: Fields & { shots?: readonly Shot[] } = fields;
  if (history.count <= MAX_COPIED_AT_ONCE) view.shots = history.list.slice(0, history.count);
  else Object.defineProperty(view, "shots", COPIED_ON_FIRST_READ);
  return Object.defineProperty(view as Fields & WithShots, HISTORY, { value: history });
}

/** A view's shots, at a cost that does not depend on their number. */
export function historyOf(view: WithShots & { readonly [HISTORY]?: ShotHistory }): ShotHistory {
  return view[HISTORY] ?? { list: view.shots, count: view.shots.length };
}

/** The view's shots without the first so many. */
export function shotsAfter(view: WithShots, skipped: number): Shot[] {
  const { list, count } = historyOf(view);
  return list.slice(skipped, count);
}

export function lastShotOf(view: WithShots): Shot | undefined {
  const { list, count } = historyOf(view);
  return list[count - 1];
}

/** Like spreading the view, but without copying its shots. */
export function amended<View extends WithShots>(view: View, changes: Partial<Omit<View, "shots">>): View {
  return withShots({ ...fieldsOf(view), ...changes }, historyOf(view)) as View;
}

/** The view as it is sent to someone who has the first so many shots. */
export function withoutFirstShots<View extends WithShots>(view: View, skipped: number): View {
  return { ...fieldsOf(view), shots: shotsAfter(view, skipped) } as WithShots as View;
}

/** All but the shots, which are not even read. */
function fieldsOf(view: WithShots): object {
  const keys = Object.keys(view).filter((key) => key !== "shots");
  return Object.fromEntries(keys.map((key) => [key, Reflect.get(view, key)]));
}
