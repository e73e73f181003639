import { explainPoorShot } from "../../bots/review/commentary.ts";
import { reviewOf } from "../../bots/review/review.ts";
import type { Review } from "../../bots/review/reviewed-shots.ts";
import {
  describeCell,
  describeHits,
  describePoorShot,
  describeSkill,
  worstShots,
} from "../../bots/review/verdict.ts";
import { Random } from "../../engine/random.ts";
import type { PlayerId } from "../../game/commands.ts";
import { Game } from "../../game/game.ts";
import { movesIn, type PlayedMove } from "../../game/moves.ts";
import { describeAim, describeImpact, nameOf } from "../../game/narrator.ts";
import { type GameView, playerOf } from "../../game/view.ts";
import { withFleets } from "../play/boards.ts";

/** A likelier cell is mentioned only if its chance of a hit is higher by this much. */
const MIN_GAIN = 0.02;

/** A finished game, move by move. Moves are numbered as their turns are. */
export class Positions {
  readonly end: GameView;
  readonly #game: Game;
  readonly #moves: ReadonlyMap<number, PlayedMove>;
  readonly #reviews = new Map<PlayerId, Review>();

  constructor(game: Game) {
    this.#game = game;
    this.end = game.view();
    this.#moves = new Map(movesIn(this.end.shots).map((move) => [move[0].turnNumber, move]));
  }

  get lastMove(): number {
    return this.end.turnNumber;
  }

  /** What its player saw before a move. */
  before(move: number): GameView {
    const game = this.#until(move);
    return game.view(game.mover?.id);
  }

  /** With every fleet shown. Move 0 gives the start. */
  after(move: number): GameView {
    return withFleets(this.#until(move + 1).view(), ({ id }) => playerOf(this.end, id)?.ships ?? []);
  }

  /** Who fired where, with what chance, and what came of it. */
  describe(number: number): string[] {
    const move = this.#moves.get(number);
    if (!move) return [`Move ${number} was not played.`];
    const [{ by }] = move;
    const { settings } = this.end;
    const rated = this.#reviewFor(by).shots.filter(({ turnNumber }) => turnNumber === number);
    const shots = rated.map((shot, index) => {
      const { better, chance } = shot;
      const advice =
        better && better.chance - chance >= MIN_GAIN ? ` Likelier: ${describeCell(settings, better)}.` : "";
      return `${describeCell(settings, shot)}. ${describeImpact(move[index] ?? move[0])}${advice}`;
    });
    const head = `Move ${number}: ${nameOf(this.end, by)} played${describeAim(this.end, move[0])}`;
    return shots.length === 1 ? [`${head} ${shots[0]}`] : [head, ...shots.map((shot) => `  ${shot}`)];
  }

  /** Each player's aim, with the moves that are worth a look. */
  summarise(): string[] {
    return this.end.players.flatMap(({ id, name }) => {
      const review = this.#reviewFor(id);
      if (review.shots.length === 0) return [];
      const worst = worstShots(review).map((shot) =>
        `  Move ${shot.turnNumber}: ${describePoorShot(this.end.settings, shot)}. ${explainPoorShot(shot)}`.trimEnd(),
      );
      return [`${name}: ${describeHits(review)} ${describeSkill(this.end, review)}`, ...worst];
    });
  }

  /** The game as that move's turn began, or the finished game if there is no such move. */
  #until(move: number): Game {
    const { id, settings, events } = this.#game;
    let turns = 0;
    const last = events.findIndex(({ type }) => type === "turnBegan" && ++turns === move);
    const history = last === -1 ? events : events.slice(0, last + 1);
    return new Game(settings, { id, history, random: Random.seeded("") });
  }

  #reviewFor(player: PlayerId): Review {
    const review = this.#reviews.get(player) ?? reviewOf(this.end, player);
    this.#reviews.set(player, review);
    return review;
  }
}
