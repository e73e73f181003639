/*
 * The third stage: a state machine that takes the records in their order.
 *
 *   state     takes
 *   corner    6 6
 *   count     1
 *   ships     A 3 1 2 E
 *   shots     3 1
 *   answer    Expected output: A - 1 of 2 Hit
 *
 * Labels, header rows and decoration may stand between records. Each `take` method returns the index in the line at
 * which reading goes on, or undefined if its kind of thing does not stand there. Every word is taken or refused.
 */

import type { Cell } from "../../engine/cell.ts";
import { SCENARIO_LIMITS } from "../limits.ts";
import type { Mistake, Position } from "../refusal.ts";
import type { DraftShipReport } from "../report.ts";
import { FiredShots } from "./fired-shots.ts";
import { Fleet } from "./fleet.ts";
import { answerPartEnd } from "./grammar/answer.ts";
import { cornerFields, countField } from "./grammar/corner.ts";
import { asNumber, type Dialect } from "./grammar/dialect.ts";
import { type Field, nextWord, wordsFrom } from "./grammar/fields.ts";
import { type Header, headerAt, isWideTableHeader } from "./grammar/headers.ts";
import { decorationEnd, labelAt } from "./grammar/labels.ts";
import { startsWithNumber } from "./grammar/numbers.ts";
import { countShipEnds, looksLikeShip, shipAt } from "./grammar/ships.ts";
import { shotFields, wholeShots } from "./grammar/shots.ts";
import { type Line, MAX_RECORD_LENGTH, positionIn, readableLength } from "./line.ts";
import { MistakeList } from "./mistakes/mistake-list.ts";
import {
  checkCorner,
  checkCount,
  dataInAnswer,
  missingBeforeShip,
  missingCount,
  pastLimit,
  secondScenario,
} from "./mistakes/order.ts";
import { explainLine, explainShip, explainShot, sureNameOf } from "./mistakes/records.ts";
import { checkHeader, checkLabel, checkTitle, headerInTitle } from "./mistakes/text.ts";
import type { ReaderOptions } from "./options.ts";
import { type Announcement, ShipCount } from "./ship-count.ts";

type State = "corner" | "count" | "ships" | "shots" | "answer";

/** Stands in for a bad corner, so that the ships can still be checked against each other. */
const WIDEST_CORNER: Cell = { x: SCENARIO_LIMITS.coordinate, y: SCENARIO_LIMITS.coordinate };

export class Parser {
  readonly dialect: Dialect;
  readonly #options: ReaderOptions;
  readonly #mistakes = new MistakeList();
  #state: State = "corner";
  #corner = WIDEST_CORNER;
  #cornerLine: Line | undefined;
  // These three are made anew once the corner and the count are known.
  #count = new ShipCount(undefined);
  #fleet = new Fleet(WIDEST_CORNER, 0, 0);
  #shots = new FiredShots(this.#fleet.ocean, undefined);
  #firstShot: Position | undefined;
  #lineOfLoneNumber: number | undefined;
  #labels = 0;
  /** Under a bad header nobody knows what the columns mean, so ships are only counted. */
  #areColumnsKnown = true;

  constructor(dialect: Dialect, options: ReaderOptions) {
    this.dialect = dialect;
    this.#options = options;
  }

  readTitle(line: Line, above: Line | undefined): void {
    const header = headerInTitle(line, this.dialect);
    if (header) this.#readHeader(line, 0, header);
    else this.#note(checkTitle(line, above));
  }

  /** Returns how much of the line's text it has read. */
  read(line: Line): number {
    let at = 0;
    while ((nextWord(line.text, at)?.start ?? line.text.length) < readableLength(line))
      at = this.#take(line, at);
    this.#options.onLine?.(line.number, this.#count.given);
    return at;
  }

  /** Throws the refusal, if there were mistakes. */
  finish(): FiredShots {
    if (this.#state === "count" && this.#mistakes.isEmpty) this.#note(missingCount(this.#cornerLine as Line));
    if (!this.#options.allowsFewerShips) this.#note(this.#count.checkTotal(this.#firstShot));
    this.#mistakes.throwIfAny();
    return this.#shots;
  }

  /** For the fast paths: the shots, while more of them are what comes next. */
  get shotsInProgress(): FiredShots | undefined {
    return this.#state === "shots" && this.#firstShot ? this.#shots : undefined;
  }

  /** For the fast paths: takes a ship, if one comes next and nothing is wrong with it. */
  takeSoundShip(ship: DraftShipReport): boolean {
    if (this.#state !== "ships" || !this.#areColumnsKnown || !this.#fleet.addIfSound(ship)) return false;
    this.#countShip();
    return true;
  }

  #take(line: Line, at: number): number {
    switch (this.#state) {
      case "corner":
        return this.#takeText(line, at) ?? this.#startShipsEarly(line, at) ?? this.#takeCorner(line, at);
      case "count":
        return this.#startShipsEarly(line, at) ?? this.#takeText(line, at) ?? this.#takeCount(line, at);
      case "ships":
        return this.#takeShip(line, at) ?? this.#takeText(line, at) ?? this.#takeInPlaceOfShip(line, at);
      case "shots":
        return (
          this.#takeShots(line, at) ??
          this.#takeShip(line, at) ??
          this.#takeText(line, at) ??
          this.#takeInPlaceOfShot(line, at)
        );
      case "answer":
        return this.#takeAnswer(line, at);
    }
  }

  #takeCorner(line: Line, at: number): number {
    const fields = cornerFields(line.text, at, this.dialect.separator);
    const numbers = fields.map((field) => asNumber(line.text, field, this.dialect));
    const mistake = checkCorner(line, numbers);
    this.#cornerLine = line;
    this.#state = "count";
    if (mistake) {
      // The next line is surely the count only if this line was meant to hold the corner and nothing else.
      if (fields.length === 0 || mistake.missing || countShipEnds(line.text, at) > 1)
        this.#startShips(undefined);
      return this.#refuse(line, at, mistake);
    }
    const [x, y] = numbers.map(({ value }) => value) as [number, number];
    this.#corner = { x, y };
    return (fields[1] as Field).end;
  }

  #takeCount(line: Line, at: number): number {
    const field = asNumber(
      line.text,
      countField(line.text, at, this.dialect.separator) as Field,
      this.dialect,
    );
    const mistake = checkCount(line, field);
    if (mistake) {
      this.#startShips(undefined);
      return this.#refuse(line, at, mistake);
    }
    const ships = field.value as number;
    if (ships > SCENARIO_LIMITS.ships) this.#mistakes.stopAt(pastLimit(line, field.start, "ships"));
    this.#startShips({ ships, line: line.number });
    // The count may name its unit, as in `0 ships`.
    return /^ ships?\W*$/i.test(line.text.slice(field.end)) ? line.text.length : field.end;
  }

  /** Notes a ship where the corner or the count belongs, and goes on to the ships without moving. */
  #startShipsEarly(line: Line, at: number): number | undefined {
    const ship = shipAt(line.text, at);
    if (!ship) return undefined;
    this.#note(missingBeforeShip(line, ship.name.start, this.#state === "corner" ? "corner" : "count"));
    this.#startShips(undefined);
    return at;
  }

  #startShips(announced: Announcement | undefined): void {
    this.#count = new ShipCount(announced);
    this.#fleet = new Fleet(this.#corner, announced?.ships ?? 0, this.#options.salt ?? 0);
    this.#shots = new FiredShots(this.#fleet.ocean, this.#options.onShots);
    this.#state = this.#count.remaining > 0 ? "ships" : "shots";
  }

  #takeShip(line: Line, at: number): number | undefined {
    const ship = this.#areColumnsKnown ? shipAt(line.text, at) : undefined;
    if (!ship) return undefined;
    if (this.#state === "shots") this.#noteLateShip(line, ship.name);
    for (const mistake of this.#fleet.add(line, at, ship, this.dialect)) this.#note(mistake);
    this.#countShip();
    if (this.#count.given > SCENARIO_LIMITS.ships) this.#mistakes.stopAt(pastLimit(line, at, "ships"));
    return ship.end;
  }

  #countShip(): void {
    this.#count.add();
    if (this.#count.remaining === 0) this.#state = "shots";
  }

  #noteLateShip(line: Line, name: Field): void {
    // A second scenario's corner was read as a shot, and its count as half of another.
    if (this.#lineOfLoneNumber === line.number - 1 && this.#shots.count > 0 && this.#count.remaining <= 0)
      this.#mistakes.stopAt(secondScenario(line.number - 2));
    this.#note(this.#count.checkLateShip(name.text, positionIn(line, name.start), this.#firstShot));
  }

  /**
   * Takes something that stands where a ship belongs but is not one: a bad ship, or the first shot after too few ships.
   */
  #takeInPlaceOfShip(line: Line, at: number): number {
    const { text } = line;
    const isShip = looksLikeShip(text, at) || (!this.#areColumnsKnown && /\p{L}/u.test(text.slice(at)));
    // After a bad opening, whatever comes before the first ship is more of that opening.
    if (!isShip && !this.#count.isKnown && this.#count.given === 0) return text.length;
    if (isShip || !startsWithNumber(text, at)) return this.#takeBadShip(line, at, isShip);
    const end = this.#takeShots(line, at);
    if (end !== undefined) return end;
    this.#count.addDoubtful(countShipEnds(text, at));
    return this.#takeInPlaceOfShot(line, at);
  }

  #takeBadShip(line: Line, at: number, isSurelyShip: boolean): number {
    const mistake = this.#areColumnsKnown ? explainShip(line, at, this.dialect) : undefined;
    const end = mistake ? this.#refuse(line, at, mistake) : line.text.length;
    const name = sureNameOf(line.text, at, this.dialect);
    if (mistake && name) this.#note(this.#fleet.reserveName(line, name));
    if (!mistake && this.#state === "shots") this.#noteLateShip(line, nextWord(line.text, at) as Field);
    if (isSurelyShip) this.#countShip();
    // The rest of the line is not read, and may hold more ships.
    const mostShips = line.isCut ? SCENARIO_LIMITS.ships : Math.max(1, countShipEnds(line.text, at));
    this.#count.addDoubtful(isSurelyShip ? mostShips - 1 : mostShips);
    return end;
  }

  #takeShots(line: Line, at: number): number | undefined {
    const fields = wholeShots(shotFields(line, at, this.dialect), readableLength(line));
    const [first] = fields;
    if (!first) return undefined;
    this.#state = "shots";
    this.#firstShot ??= positionIn(line, first.start);
    this.#shots.fire(new Int32Array(fields.map(({ value }) => value as number)));
    return fields.at(-1)?.end;
  }

  /** Takes something that stands where a shot belongs but is not one: a bad shot, a bad ship, or a second scenario. */
  #takeInPlaceOfShot(line: Line, at: number): number {
    const numbers = shotFields(line, at, this.dialect);
    if (numbers.length === 1) this.#lineOfLoneNumber = line.number;
    const isCountAndShip = numbers.length === 1 && shipAt(line.text, (numbers[0] as Field).end) !== undefined;
    if (isCountAndShip && this.#firstShot) this.#mistakes.stopAt(secondScenario(line.number));
    if (looksLikeShip(line.text, at) && countShipEnds(line.text, at) > 0)
      return this.#takeBadShip(line, at, true);
    return this.#refuse(line, at, explainShot(line, at, numbers, this.dialect));
  }

  #takeAnswer(line: Line, at: number): number {
    const end = answerPartEnd(line, at, (name) => this.#fleet.has(name));
    if (end !== undefined) return end;
    if (labelAt(line.text, at)?.subject === "corner") this.#mistakes.stopAt(secondScenario(line.number));
    return this.#refuse(line, at, dataInAnswer(line, at));
  }

  /** Takes decoration, a header row or a label. */
  #takeText(line: Line, at: number): number | undefined {
    const end = decorationEnd(line.text, at) ?? this.#takeHeader(line, at) ?? this.#takeLabel(line, at);
    if (end !== undefined && ++this.#labels > SCENARIO_LIMITS.labels)
      this.#mistakes.stopAt(pastLimit(line, at, "labels"));
    return end;
  }

  #takeHeader(line: Line, at: number): number | undefined {
    const header = headerAt(line, at);
    if (!header || labelAt(line.text, at)?.subject === "answer") return undefined;
    this.#readHeader(line, at, header);
    return line.text.length;
  }

  #readHeader(line: Line, at: number, header: Header): void {
    const mayShipsFollow = this.#state !== "shots" || (this.#count.given === 0 && !this.#firstShot);
    const mistake = checkHeader(line, at, header, mayShipsFollow);
    if (!mistake) return;
    if (isWideTableHeader(header)) {
      // Among the shots, all the rest of the file lies under this header.
      if (!mayShipsFollow) this.#mistakes.stopAt(mistake);
      this.#areColumnsKnown = false;
    } else if (this.#state === "ships") this.#count.addDoubtful(1);
    this.#note(mistake);
  }

  #takeLabel(line: Line, at: number): number | undefined {
    const label = labelAt(line.text, at);
    if (!label) return undefined;
    const mayShotsFollow = this.#state === "shots";
    const hasNumbers = startsWithNumber(line.text, label.end);
    // Among the ships, `Ship 1 3 1 2 E` is a bad ship, and no label with numbers after it.
    const announcesShots = label.subject === "shots" && !looksLikeShip(line.text, label.end);
    if (this.#state === "ships" && hasNumbers && !announcesShots) return undefined;
    if (mayShotsFollow && label.subject === "corner" && hasNumbers)
      this.#mistakes.stopAt(secondScenario(line.number));

    const mistake = checkLabel(line, label, mayShotsFollow);
    if (mistake) {
      if (!mayShotsFollow) this.#count.addDoubtful(1);
      return this.#refuse(line, at, mistake);
    }
    // Before the last ship any label will do, so there only `Expected output:` starts the answer.
    const isEarlyAnswer = this.#state === "ships" && label.phrase.startsWith("expected");
    if (label.subject === "answer" && (mayShotsFollow || isEarlyAnswer)) this.#state = "answer";
    return label.end;
  }

  /** Notes a mistake and gives up on the rest of the line, where nothing more is certain. */
  #refuse(line: Line, at: number, mistake: Mistake): number {
    const reason = explainLine(line, at) ?? mistake;
    // A record this long is past a limit, and its line may never end.
    const isEndless =
      line.isCut && wordsFrom(line.text, at, 5).some(({ text }) => text.length > MAX_RECORD_LENGTH);
    if (isEndless) this.#mistakes.stopAt(reason);
    this.#mistakes.add(reason);
    return line.text.length;
  }

  #note(mistake: Mistake | undefined): void {
    if (mistake) this.#mistakes.add(mistake);
  }
}
