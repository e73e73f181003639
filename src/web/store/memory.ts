import type { RemoteGame } from "../../client/remote-game.ts";
import { newIdempotencyKey } from "../../client/transport.ts";
import type { Ship } from "../../engine/ship.ts";
import type { GameNote } from "./saved-note.ts";
import { keep, keysAfter, recall } from "./storage.ts";

/** What this browser remembers. A token goes into no URL but a private link's fragment. */
export const memory = {
  name: (): string => recall("name") ?? "",
  keepName: (name: string): void => keep("name", name),
  wantsChances: (): boolean => recall("chances") !== undefined,
  keepWantsChances: (isWanted: boolean): void => keep("chances", isWanted ? "shown" : undefined),
  isMuted: (): boolean => recall("muted") !== undefined,
  keepIsMuted: (isMuted: boolean): void => keep("muted", isMuted ? "yes" : undefined),
  accessCode: (): string | undefined => recall("accessCode"),
  keepAccessCode: (code?: string): void => keep("accessCode", code),
  /** A code from a link or the keyboard. It is kept apart until the server has judged it. */
  untriedCode: (): string | undefined => recall("untriedCode"),
  keepUntriedCode: (code?: string): void => keep("untriedCode", code),
  tokenFor: (gameId: string): string | undefined => recall(`seat.${gameId}`),

  /** The name in a join to a game or a club whose reply has not come, so that it can be sent again. */
  joiningName: (id: string): string | undefined => recall(`joining.${id}`),
  keepJoiningName: (id: string, name?: string): void => keep(`joining.${id}`, name),
  /** The game of which this one is the rematch. */
  gameBefore: (gameId: string): string | undefined => recall(`before.${gameId}`),
  keepGameBefore: (gameId: string, before: string): void => keep(`before.${gameId}`, before),

  /** All tabs and all retries share this key, so that together they take only one seat. */
  joinKey(id: string): string {
    const key = recall(`key.${id}`) ?? newIdempotencyKey();
    keep(`key.${id}`, key);
    return key;
  },

  forgetJoin(id: string): void {
    keep(`joining.${id}`, undefined);
    keep(`key.${id}`, undefined);
  },

  /** What is on this tab's board, for as long as the server does not have it. */
  unsavedFleet(seat: string): readonly Ship[] | undefined {
    const text = recall(`fleet.${seat}`, "sessionStorage");
    return text === undefined ? undefined : JSON.parse(text);
  },

  keepUnsavedFleet(seat: string, ships?: readonly Ship[]): void {
    keep(`fleet.${seat}`, ships && JSON.stringify(ships), "sessionStorage");
  },

  keepSeat({ id, token = "" }: Pick<RemoteGame, "id" | "token">): void {
    if (token === memory.tokenFor(id)) return;
    keep(`seat.${id}`, token);
    keep(`note.${id}`, JSON.stringify({ seenAt: Date.now() } satisfies GameNote));
  },

  forgetSeat(gameId: string): void {
    keep(`seat.${gameId}`, undefined);
    keep(`note.${gameId}`, undefined);
  },

  /** The ids of all games in which this browser has had a seat. */
  seatedGames: (): string[] => keysAfter("seat."),

  noteOn(gameId: string): GameNote {
    try {
      return { ...JSON.parse(recall(`note.${gameId}`) ?? "{}") };
    } catch {
      // The server can tell it all again.
      return {};
    }
  },

  amendNote(gameId: string, change: GameNote): void {
    keep(`note.${gameId}`, JSON.stringify({ ...memory.noteOn(gameId), ...change }));
  },

  /** The ids of all clubs to which this browser holds a token. */
  clubs: (): string[] => keysAfter("club."),
  club: (clubId: string): string | undefined => recall(`club.${clubId}`),
  keepClub: (clubId: string, note?: string): void => keep(`club.${clubId}`, note),
  /** A token from a private link to a game or a club. It stays with this tab until the server has said whose it is. */
  untriedToken: (id: string): string | undefined => recall(`untriedToken.${id}`, "sessionStorage"),
  keepUntriedToken: (id: string, token?: string): void => keep(`untriedToken.${id}`, token, "sessionStorage"),
};
