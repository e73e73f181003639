import { type ChildProcess, spawn } from "node:child_process";

const SHELL = "/bin/sh";
/** In Linux's `/proc/ID/stat`, the session follows the name, state, parent and group. No name is as long as the rest. */
const IN_SESSION = "[)] . [0-9]+ [0-9]+ $0 [-0-9 ]{40,}$";
const FOUND_SOME = 3;
/**
 * Waits for the end of its input, which also comes when this process or thread dies. Then it ends the group, and
 * the rest of the session: a program such as `timeout` makes a group of its own, but only descendants can be in the
 * session. It looks again until it finds nobody new, since one may have forked meanwhile.
 */
const GUARD_SCRIPT = `
  read -r _
  kill -s KILL -- "-$0"
  ended=
  while
    before=$ended
    for file in $(LC_ALL=C grep -lsE "${IN_SESSION}" /proc/[0-9]*/stat); do
      id=\${file#/proc/}
      id=\${id%/stat}
      case "$ended " in *" $id "*) continue ;; esac
      kill -s KILL "$id"
      ended="$ended $id"
    done
    [ "$ended" != "$before" ]
  do :; done
  [ -z "$ended" ] || exit ${FOUND_SOME}`;
/** Waits for a line, and then becomes the program. If its input ends first, the program never runs. */
const GATE_SCRIPT = 'read -r _ && exec "$@"';
/** A shell puts its name before its own error messages, which tells them apart from the program's. */
const GATE_NAME = "battleship-gate";
const CODE_BY_STATUS: Readonly<Record<number, string>> = { 126: "EACCES", 127: "ENOENT" };

/**
 * The same command, held back until `startGuard` lets it go. A guard must know its group, and so can only start
 * second. Without a gate, this process could die between the two starts and leave the program running.
 */
export function behindGate(command: string | readonly string[]): string[] {
  const words = typeof command === "string" ? [SHELL, "-c", command] : command;
  return [SHELL, "-c", GATE_SCRIPT, GATE_NAME, ...words];
}

export interface Guard {
  /** Ends what is left of the session now, and says whether there was anything. */
  sweep(): Promise<boolean>;
}

/** Sees to it that the session of a gated process ends when this process dies in any way, and then opens the gate. */
export function startGuard(gated: ChildProcess): Guard | undefined {
  if (gated.pid === undefined) return undefined;
  // The guard is in a group of its own, so that the Ctrl-C which ends this process spares it.
  const guard = spawn(SHELL, ["-c", GUARD_SCRIPT, String(gated.pid)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  gated.stdin?.write("\n");
  const foundSome = new Promise<boolean>((resolve) => {
    guard.on("exit", (status) => resolve(status === FOUND_SOME));
    // Without a guard, the group still ends in every orderly way.
    guard.on("error", () => resolve(false));
  });
  return {
    sweep() {
      guard.stdin?.destroy();
      return foundSome;
    },
  };
}

/** Why the gate could not start its program. Undefined if the exit status is the program's own. */
export function gateError(status: number, standardError: string): NodeJS.ErrnoException | undefined {
  const code = CODE_BY_STATUS[status];
  if (code === undefined || !standardError.startsWith(`${GATE_NAME}: `)) return undefined;
  return Object.assign(new Error(standardError), { code });
}
