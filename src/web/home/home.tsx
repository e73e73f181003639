import type { VNode } from "preact";
import { DEFAULT_BOT } from "../../bots/levels.ts";
import { Artwork } from "../board/artwork.tsx";
import { Alert, Title } from "../parts.tsx";
import { openNewGame } from "../server.ts";
import { myClubs } from "../store/club-notes.ts";
import { memory } from "../store/memory.ts";
import { myGames } from "../store/my-games.ts";
import { useTask } from "../use-task.ts";
import { ClubList } from "./club-list.tsx";
import { Founding } from "./founding.tsx";
import { GameList } from "./game-list.tsx";
import { SetUp } from "./set-up.tsx";

export function Home(): VNode {
  const task = useTask();
  const mine = myGames();
  const hasGames = mine.current.length + mine.finished.length > 0;
  const clubs = myClubs();
  const playNow = (): void =>
    task.run(() => openNewGame({ name: memory.name() || "Captain", bots: [DEFAULT_BOT] }, true));

  return (
    <div class="home">
      <section class="hero">
        <Title>Find their fleet before they find yours.</Title>
        <p class="lead">
          Take on a bot that needs about 44 shots, or send a link to up to seven friends. No account needed.
        </p>
        <div class="actions">
          <button type="button" class="primary large" onClick={playNow}>
            Play against a bot
          </button>
        </div>
        <Alert>{task.error}</Alert>
        {hasGames && <GameList {...mine} />}
        {clubs.length > 0 && <ClubList clubs={clubs} />}
        {!hasGames && clubs.length === 0 && <Artwork />}
      </section>

      <div class="forms">
        <SetUp />
        <Founding />
      </div>
    </div>
  );
}
