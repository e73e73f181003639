import { render, type VNode } from "preact";
import { parseClubLink } from "../client/club-link.ts";
import { ClubScreen } from "./club-screen.tsx";
import { GamePage } from "./game/game-page.tsx";
import { Home } from "./home/home.tsx";
import { ScenarioScreen } from "./scenario-screen.tsx";
import { address, listenToBrowser } from "./store/browser.ts";
import { API_URL } from "./store/connection.ts";
import { filterTaps } from "./store/taps.ts";

function App(): VNode {
  const hash = address.value;
  const isScenarios = hash === "#/scenarios";
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <circle cx="16" cy="16" r="10" />
            <path d="M16 1v9M16 22v9M1 16h9M22 16h9M16 16h0" />
          </svg>
          Battleship
        </a>
        <nav aria-label="Main">
          <a href="#/" aria-current={isScenarios ? undefined : "page"}>
            Play
          </a>
          <a href="#/scenarios" aria-current={isScenarios ? "page" : undefined}>
            Scenarios
          </a>
        </nav>
      </header>
      <main>{isScenarios ? <ScenarioScreen /> : screenAt(hash)}</main>
    </>
  );
}

function screenAt(hash: string): VNode {
  const [, gameId, ofClub] = /^#\/games\/(\w+)(?:\?club=([\w-]+))?/.exec(hash) ?? [];
  if (gameId) return <GamePage key={gameId} id={gameId} clubId={ofClub} />;
  const [, listedClub, member, opponent] = /^#\/clubs\/([\w-]+)\/games\/(\w+)(?:\/(\w+))?$/.exec(hash) ?? [];
  if (listedClub) return <ClubScreen key={hash} id={listedClub} member={member} opponent={opponent} />;
  const clubId = parseClubLink(API_URL + hash)?.id;
  return clubId ? <ClubScreen key={clubId} id={clubId} /> : <Home />;
}

listenToBrowser();
filterTaps();
// Every screen opens at its top, after Back too. See `Title`.
history.scrollRestoration = "manual";
render(<App />, document.body);
