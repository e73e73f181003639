import { useEffect, useRef, useState } from "preact/hooks";
import { type GameClient, kindOfError } from "../../client/game-client.ts";
import { randomFleet } from "../../engine/placement.ts";
import { Random } from "../../engine/random.ts";
import type { Ship } from "../../engine/ship.ts";
import { legalFleet } from "../../game/fleet.ts";
import type { Settings } from "../../game/settings.ts";
import { type GameView, playerOf } from "../../game/view.ts";
import { memory } from "../store/memory.ts";
import { noteDealt, printLayout } from "./dealt-fleet.ts";

type Layout = readonly Ship[];

export interface Fleet {
  /** What the board shows. */
  readonly ships: Layout;
  /** Whether that is what the server has. */
  readonly isSaved: boolean;
  /** Why it is against the rules. */
  readonly refusal?: string;
  /** Why the last save failed. It is tried again where that may help. */
  readonly saveError?: Error;
  arrange(ships: Layout): void;
  shuffle(): void;
  /** Saves it after all earlier changes, and says that the player is ready. */
  confirm(): Promise<void>;
  /** Goes back to what the server has. */
  discard(): void;
}

const RETRY_MS = 2000;
const random = new Random(() => crypto.getRandomValues(new Uint32Array(1))[0] as number);

/** The server's fleet, so that tabs agree; except for a change made here, until that is saved. */
export function useFleet(view: GameView, game: GameClient): Fleet {
  const { settings } = view;
  const seat = `${view.id}.${view.you}`;
  const player = playerOf(view, view.you);
  const isPlacing = player !== undefined && view.status === "lobby";
  const [change, setChange] = useState(
    () => memory.unsavedFleet(seat) ?? (isPlacing && player.ships.length === 0 ? deal(view) : undefined),
  );
  const [saveError, setSaveError] = useState<Error>();
  // A save's reply can come before the watch tells of it. Until then, the reply's ships are shown.
  const [reply, setReply] = useState<{ ships: Layout; outdates: GameView }>();
  const saves = useRef({ view, change, wanted: change, isReady: false, queue: Promise.resolve() }).current;
  saves.view = view;
  saves.isReady ||= player?.ready ?? false;

  const saved = reply?.outdates === view ? reply.ships : (player?.ships ?? []);
  const ships = change ?? saved;

  function show(layout: Layout | undefined): void {
    saves.change = layout;
    memory.keepUnsavedFleet(seat, layout);
    setChange(layout);
  }

  /** One request at a time, so that they arrive in order. A draft is skipped if a newer one is waiting. */
  function save(layout: Layout, confirms = false): Promise<void> {
    saves.wanted = layout;
    const saving = saves.queue.then(async () => {
      if (layout !== saves.wanted && !confirms) return;
      const outdates = saves.view;
      await game.place(layout, { draft: !(confirms || saves.isReady) });
      saves.isReady ||= confirms;
      setReply({ ships: layout, outdates });
      setSaveError(undefined);
      if (saves.change === layout) show(undefined);
    });
    saves.queue = saving.catch(setSaveError);
    return saving;
  }

  function arrange(layout: Layout): void {
    show(layout);
    if (!whyIllegal(settings, layout)) void save(layout);
  }

  // The first random layout, or one that a reload interrupted.
  useEffect(() => {
    if (isPlacing && saves.change) arrange(saves.change);
  }, []);

  useEffect(() => {
    if (!isPlacing || kindOfError(saveError) !== "temporary") return;
    const timer = setTimeout(() => saves.wanted && save(saves.wanted), RETRY_MS);
    return () => clearTimeout(timer);
  }, [saveError, isPlacing]);

  return {
    ships,
    isSaved: isSame(ships, saved),
    refusal: isPlacing ? whyIllegal(settings, ships) : undefined,
    saveError,
    arrange: (layout) => isSame(layout, ships) || arrange(layout),
    shuffle: () => arrange(deal(view)),
    confirm: () => save(ships, true),
    discard: () => show(undefined),
  };
}

function deal(view: GameView): Layout {
  const ships = randomFleet(view.settings, random);
  noteDealt(view, ships);
  return ships;
}

function isSame(one: Layout, other: Layout): boolean {
  return printLayout(one) === printLayout(other);
}

function whyIllegal(settings: Settings, ships: Layout): string | undefined {
  try {
    legalFleet(settings, ships);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
