import { holdsOwnText, type Sheet } from "./sheet.ts";

const KEY = "battleship.scenarios";
/** In characters. The rest of the tab's storage is left to the games. */
const ROOM = 1_500_000;

/** What a reload finds. */
interface SavedSheets {
  readonly sheets: readonly Pick<Sheet, "name" | "source" | "origin" | "format" | "isBeingMended">[];
  readonly shown: string;
  /** The names of the sheets that did not fit. */
  readonly lost: readonly string[];
}

/** Keeps what fits in this tab's storage, the user's own text first. Returns whether all of that was kept. */
export function saveSheets(sheets: readonly Sheet[], shown: Sheet): boolean {
  const left = new Set(sheets);
  let room = ROOM;
  for (const sheet of [...sheets.filter(holdsOwnText), ...sheets]) {
    const { source } = sheet;
    if (typeof source === "string" && source.length <= room && left.delete(sheet)) room -= source.length;
  }
  const saved: SavedSheets = {
    sheets: sheets
      .filter((sheet) => !left.has(sheet))
      .map(({ name, source, origin, format, isBeingMended }) => ({
        name,
        source,
        origin,
        format,
        isBeingMended,
      })),
    shown: shown.name,
    lost: [...left].map(({ name }) => name),
  };
  try {
    // If the new text does not fit, an older one must not come back in its place.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(saved));
    return ![...left].some(holdsOwnText);
  } catch {
    return !sheets.some(holdsOwnText);
  }
}

export function savedSheets(): SavedSheets | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "");
  } catch {
    return undefined;
  }
}
