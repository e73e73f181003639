import type { GameClient } from "../../client/game-client.ts";
import type { Cell } from "../../engine/cell.ts";
import type { Ship } from "../../engine/ship.ts";
import type { PlayerId } from "../../game/commands.ts";
import { describeStatus, drawBoard, LEGEND } from "../../game/drawing/game-text.ts";
import type { MoveDraft } from "../../game/move-draft.ts";
import { withFates } from "../../game/narrator.ts";
import { amended, lastShotOf } from "../../game/shot-history.ts";
import { holdsSeat } from "../../game/state.ts";
import { type PlayerView, playerOf } from "../../game/view.ts";
import { drawBoards, withFleets } from "./boards.ts";
import { botToAct, type OwnBot } from "./own-bot.ts";
import { tellReviews } from "./review.ts";
import type { Table } from "./table.ts";
import { takeTurn } from "./turn.ts";

/** Who plays from this terminal. */
export interface Players {
  readonly people: ReadonlyMap<PlayerId, GameClient>;
  readonly bots: readonly OwnBot[];
  /** Every fleet, for `--debug`, which draws them all and also shows each bot's view after its move. */
  readonly revealed?: ReadonlyMap<PlayerId, readonly Ship[]>;
}

/** Plays a game that has started to its end and its review, whether it runs here or on a server. */
export async function playBattle(table: Table, { people, bots, revealed }: Players): Promise<void> {
  const { terminal } = table;
  const isShared = people.size > 1;
  const botOf = ({ id }: PlayerView): OwnBot | undefined => bots.find((bot) => bot.id === id);
  let unfinished: MoveDraft | undefined;

  function show(subject: PlayerId, target?: PlayerId, focus?: Cell): void {
    // People who share a screen keep their layouts secret even after the end, for their next game.
    const view = withFleets(table.view, ({ id, ships }) => revealed?.get(id) ?? (isShared ? [] : ships));
    terminal.say(...drawBoards(terminal, view, view.you ?? subject, target, focus));
  }

  function showAsSeenBy({ id: you, name }: PlayerView): void {
    const view = withFleets(
      amended(table.view, { you }),
      ({ id }) => (id === you && revealed?.get(id)) || [],
    );
    const target = lastShotOf(view)?.target;
    terminal.say(
      "",
      `As ${name} sees it:`,
      ...drawBoards(terminal, view, you, target === you ? undefined : target),
    );
  }

  function showAfterMoveOf(mover: PlayerView): void {
    const next = playerOf(table.view, table.view.turn);
    const showsBotView = revealed && mover.bot !== null;
    // A bot answers quickly, so a screen draws the boards after its move. Drawing them twice would scroll the
    // player's own result away.
    const awaitsBot = terminal.isLive && people.size > 0 && next && (!holdsSeat(next) || botOf(next));
    if (showsBotView) showAsSeenBy(mover);
    if (next && people.has(next.id)) show(next.id);
    else if (!showsBotView && !awaitsBot) show(mover.id);
  }

  async function showFleet(player: PlayerId, client: GameClient): Promise<void> {
    if (isShared && !terminal.isLive)
      return terminal.say("This output cannot be wiped, so your fleet stays hidden.");
    const view = isShared ? await client.view() : table.view;
    terminal.say("", ...drawBoard(view, playerOf(view, player) as PlayerView, terminal.screen), "");
    if (!isShared) return;
    await terminal.ask("Press Enter to hide it. ").finally(() => terminal.clear());
    show(player);
  }

  async function playTurnOf(mover: PlayerView, overtaken: AbortSignal): Promise<void> {
    const { id } = mover;
    const bot = botToAct(bots, id);
    const client = people.get(id);
    if (bot) {
      await bot.act(table.view);
    } else if (client) {
      const turn = {
        terminal,
        client,
        view: amended(table.view, { you: id }),
        show: (target: PlayerId, focus?: Cell) => show(id, target, focus),
        showFleet: () => showFleet(id, client),
      };
      unfinished = await takeTurn(turn, unfinished, overtaken);
    } else if (holdsSeat(mover)) {
      terminal.say(describeStatus(table.view));
      while ((await terminal.listen(overtaken)) !== undefined) terminal.say("It is not your turn yet.");
    }
  }

  const [firstPerson] = people.keys();
  if (firstPerson) {
    terminal.say("Type a cell to fire at it, help for more, or quit.", LEGEND);
    if (isShared)
      terminal.say("You share a screen, so fleets are hidden. Type fleet for a private look at yours.");
    show(firstPerson);
  }
  terminal.say(...withFates([], table.view));
  while (table.view.status === "playing") {
    const mover = playerOf(table.view, table.view.turn) as PlayerView;
    if (await table.next((overtaken) => playTurnOf(mover, overtaken))) showAfterMoveOf(mover);
    await terminal.pause(0);
  }
  const { client, view } = table;
  for (const bot of bots) await bot.tellEnd(view);
  terminal.say(terminal.screen.paint(describeStatus(view), "title"));
  await tellReviews(terminal, { client, view, people: view.you ? [view.you] : [...people.keys()] });
}
