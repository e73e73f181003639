import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as fromPage from "./club-screens/from-page.ts";
import type * as screens from "./club-screens/main.ts";
import { loadScript } from "./load-script.ts";
import { Alert } from "./parts.tsx";

type Screens = typeof screens;

/** The build puts the script's hash here. */
declare const CLUB_SCREENS_HASH: string;
/** The script defines this. Its argument stands in for every import that the build left out of the script. */
declare function makeClubScreens(require: () => typeof fromPage): Screens;

const NOT_LOADED = "The club could not be loaded. Check your connection, and reload the page.";

let loaded: Screens | undefined;

interface ClubScreenProps {
  readonly id: string;
  /** With a member, the screen lists their games. */
  readonly member?: string;
  readonly opponent?: string;
}

/** Most visitors open no club, so its screens are fetched when one is first opened. */
export function ClubScreen({ id, member, opponent }: ClubScreenProps): VNode {
  const [shown, show] = useState(loaded);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (shown) return;
    loadScript("club-screens", CLUB_SCREENS_HASH).then(
      () => {
        loaded ??= makeClubScreens(() => fromPage);
        show(loaded);
      },
      () => setFailed(true),
    );
  }, []);

  if (hasFailed) return <Alert>{NOT_LOADED}</Alert>;
  if (!shown) return <p class="note">Loading the club…</p>;
  return member ? (
    <shown.ClubGames clubId={id} member={member} opponent={opponent} />
  ) : (
    <shown.ClubPage id={id} />
  );
}
