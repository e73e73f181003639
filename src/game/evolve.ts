import { Board } from "../engine/board.ts";
import type { GameEvent } from "./events.ts";
import { frozenCopy } from "./frozen.ts";
import { type GameState, holdsSeat, hostOf, type Player, playerIn } from "./state.ts";

/** Applies an event in place, so that a move costs the same however long the game has been. */
export function evolve(state: GameState, event: GameEvent): void {
  if (event.type === "joined") {
    seat(state, event);
    return;
  }
  const { settings, players, hostClaim } = state;
  const player = playerIn(state, event.player);
  // Whatever the host does shows that they are there.
  if (hostClaim && player === hostOf(players)) state.hostClaim = null;
  switch (event.type) {
    case "placed":
      player.board = new Board(
        settings,
        event.ships.map((ship) => Object.freeze({ ...ship })),
      );
      player.isReady = !event.draft;
      player.hasTurnedUp = !event.assigned;
      break;
    case "ratingSet":
      state.givenRating = event.rating;
      break;
    case "renamed":
      player.name = event.name;
      break;
    case "left":
      players.splice(players.indexOf(player), 1);
      if (event.by) state.departures.set(player.id, event.by === player.id ? "left" : "removed");
      if (hostClaim?.by === player.id) state.hostClaim = null;
      // Otherwise nobody could ever unlock it.
      if (!players.some(holdsSeat)) state.isOpen = true;
      break;
    case "openChanged":
      state.isOpen = event.open;
      break;
    case "hostClaimed":
      state.hostClaim = { by: player.id, deadline: event.deadline };
      break;
    case "hostStayed":
      state.hostClaim = null;
      break;
    case "hostChanged":
      // The table stays sorted, so where a newcomer sits never depends on an event that the history has dropped.
      player.order = Number.NEGATIVE_INFINITY;
      players.unshift(...players.splice(players.indexOf(player), 1));
      state.hostClaim = null;
      break;
    case "placingBegan":
      state.startsBy = event.deadline;
      break;
    case "turnBegan":
      state.startsBy = null;
      state.hostClaim = null;
      state.turnNumber++;
      state.turn = {
        player,
        shots: settings.salvo && !event.extra ? player.board.shipsAfloat : 1,
        deadline: event.deadline,
      };
      break;
    case "fired":
      fire(state, player, event);
      break;
    case "timedOut":
      player.missedTurns++;
      player.lapseTurn = state.turnNumber;
      break;
    case "resigned":
      player.resigned = true;
      player.withdrawn = event.withdrawn;
      player.lapseTurn = state.turnNumber;
      break;
    case "won":
      state.winner = player.id;
      state.turn = null;
      break;
    case "rematchJoined":
      state.rematch = { id: event.game, players: [...(state.rematch?.players ?? []), player.id] };
  }
}

function seat(state: GameState, event: GameEvent & { type: "joined" }): void {
  const { settings, players } = state;
  const { player: id, name, bot, order = Number.POSITIVE_INFINITY } = event;
  const ammo = new Map(settings.weapons.flatMap(({ name, ammo }) => (ammo === null ? [] : [[name, ammo]])));
  const board = new Board({ width: 0, height: 0 }, []);
  const place = players.findLastIndex((other) => other.order <= order) + 1;
  players.splice(place, 0, {
    id,
    name,
    bot,
    order,
    ammo,
    board,
    isReady: false,
    hasTurnedUp: false,
    resigned: false,
    missedTurns: 0,
    lapseTurn: null,
  });
  state.joins++;
  state.takenOrders.add(order);
  if (event.membership) {
    const { club, member } = event.membership;
    state.club = frozenCopy({ id: club, members: { ...state.club?.members, [id]: member } });
  }
  // A newcomer who hosts, as one may in a rematch, is plainly there.
  if (hostOf(players)?.id === id) state.hostClaim = null;
}

function fire(
  state: GameState,
  player: Player,
  { target, weapon, cells }: GameEvent & { type: "fired" },
): void {
  const { board } = playerIn(state, target);
  for (const { x, y } of cells) {
    const impact = board.fire({ x, y });
    const isNamed = impact.result === "sunk" || (impact.result === "hit" && state.settings.nameHits);
    const ship = isNamed ? impact.ship.name : null;
    state.shots.push(
      Object.freeze({
        by: player.id,
        target,
        x,
        y,
        result: impact.result,
        ship,
        weapon,
        turnNumber: state.turnNumber,
      }),
    );
  }
  const ammo = player.ammo.get(weapon);
  if (ammo !== undefined) player.ammo.set(weapon, ammo - 1);
  player.missedTurns = 0;
  player.hasTurnedUp = true;
}
