// The page's one tap filter. It drops a tap that was meant for something which has just left the screen.

/** How long something must have been on the screen before a tap in the same place can be meant for it. */
export const SEEING_MS = 500;
/** Whoever is busy choosing cells may tap this long after the last, and not have looked up in between. */
const RHYTHM_MS = 1000;
/** How far apart the two halves of a double tap may land, in pixels. */
const SLIP = { mouse: 8, finger: 24 };
/** Even a slow server has answered a tap by then. */
const WATCH_MS = 40_000;

/** The place of the last tap that counted. */
interface Spot {
  readonly x: number;
  readonly y: number;
  readonly scrollY: number;
  readonly tappedAt: number;
  /** All that was in the page at the tap. */
  readonly seen: ReadonlySet<unknown>;
  /** What lies there now, and when it took the place of something else. */
  readonly element: Element | null;
  readonly replacedAt: number;
}

/** The board on which the last tap that counted fell. */
interface TappedBoard {
  readonly element: Element;
  /** Where it lay in the window. */
  readonly box: DOMRect;
  /** When it went, or the last tap at it since. */
  readonly lateSince?: number;
  /** The button or link that this tap fell on. */
  readonly struck?: Element | null;
}

let pressed: Element | undefined;

/** The button whose press, by a tap or a key, is being handled at this moment. */
export function pressedButton(): Element | undefined {
  return pressed;
}

/** Taps elsewhere than on what has changed always count, and so do keys. */
export function filterTaps(): void {
  let spot: Spot | undefined;
  let board: TappedBoard | undefined;
  let slip = SLIP.mouse;

  new MutationObserver(() => {
    if (spot && performance.now() - spot.tappedAt <= WATCH_MS) spot = spotAfterChange(spot);
    if (board && !board.element.isConnected) board = { lateSince: performance.now(), ...board };
  }).observe(document.body, { subtree: true, childList: true, characterData: true });

  function admits(tap: MouseEvent): boolean {
    const target = tap.target as Element;
    if (board && isForGoneBoard(tap, board)) {
      board = { ...board, lateSince: tap.timeStamp, struck: target.closest("button, a") };
      return false;
    }
    if (spot && isSecondHalf(tap, spot, slip)) return false;
    const grid = target.closest("[role=grid]");
    board = grid ? { element: grid, box: grid.getBoundingClientRect() } : undefined;
    spot = spotOf(tap);
    return true;
  }

  function judge(click: MouseEvent): void {
    // A click that a key or a script made has no place.
    if (click.detail === 0 || admits(click)) {
      pressed = (click.target as Element).closest("button") ?? undefined;
      setTimeout(() => (pressed = undefined));
      return;
    }
    click.preventDefault();
    click.stopPropagation();
  }

  function noteDevice({ pointerType }: PointerEvent): void {
    slip = pointerType === "mouse" ? SLIP.mouse : SLIP.finger;
  }

  // Whoever has typed since the last tap is not tapping twice.
  for (const typing of ["keydown", "beforeinput"])
    addEventListener(typing, () => (spot = undefined), { capture: true });
  addEventListener("pointerdown", noteDevice, { capture: true });
  addEventListener("click", judge, { capture: true });
}

function spotOf({ clientX: x, clientY: y, timeStamp }: MouseEvent): Spot {
  const element = document.elementFromPoint(x, y);
  const seen = new Set(document.querySelectorAll("*"));
  return { x, y, scrollY, seen, tappedAt: timeStamp, element, replacedAt: Number.NEGATIVE_INFINITY };
}

function spotAfterChange(spot: Spot): Spot {
  const element = document.elementFromPoint(spot.x, spot.y);
  // What the player has scrolled there is no surprise.
  const isScrolled = spot.scrollY !== scrollY && spot.element?.isConnected;
  const replacedAt = element === spot.element || isScrolled ? spot.replacedAt : performance.now();
  return { ...spot, scrollY, element, replacedAt };
}

/** Whether it is the second half of a double tap, whose first has put a new screen or button under the finger. */
function isSecondHalf(tap: MouseEvent, spot: Spot, slip: number): boolean {
  const isRepeat = Math.hypot(tap.clientX - spot.x, tap.clientY - spot.y) <= slip;
  // An element that was already on the page, such as the next row of a list, ignores only a true double click.
  const isUnforeseen = !spot.seen.has(tap.target) || tap.detail > 1;
  return isRepeat && isUnforeseen && tap.timeStamp - spot.replacedAt < SEEING_MS;
}

/** Whether it falls where a board has just gone, as at the end of a game, before the player has paused. */
function isForGoneBoard(tap: MouseEvent, { box, lateSince, struck }: TappedBoard): boolean {
  const { clientX: x, clientY: y } = tap;
  const isInPlace = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  // Nobody chooses one cell twice, so a second tap on one button needs a shorter pause.
  const pause = struck?.contains(tap.target as Node) ? SEEING_MS : RHYTHM_MS;
  return isInPlace && lateSince !== undefined && tap.timeStamp - lateSince < pause;
}
