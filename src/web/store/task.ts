import { kindOfError } from "../../client/game-client.ts";
import { connection, NO_ANSWER, OVERDUE_MS } from "./connection.ts";
import { signal } from "./signals.ts";
import { pressedButton } from "./taps.ts";

interface TaskState {
  readonly stage: "idle" | "busy" | "slow";
  readonly error?: Error;
  /** The connection's count of recoveries when the error happened. */
  readonly recoveries?: number;
}

/** Work that a button starts. The button shows as busy meanwhile, and a component that reads the task is redrawn. */
export class Task {
  readonly #state = signal<TaskState>({ stage: "idle" });

  get isBusy(): boolean {
    return this.#state.value.stage !== "idle";
  }

  /** Why this run takes so long, or why the last failed. Empty too if a lost connection was the cause and is back. */
  get error(): string {
    const { stage, error, recoveries } = this.#state.value;
    // Work may also wait for a person, as for the access code.
    if (stage === "slow" && connection.hasOverdueRequest.value) return NO_ANSWER;
    const isMended = kindOfError(error) === "temporary" && connection.recoveries.value !== recoveries;
    return error && !isMended ? error.message : "";
  }

  /** Does nothing while an earlier run is under way, so that a double click acts once. */
  run(work: () => Promise<unknown>): void {
    const state = this.#state;
    if (state.peek().stage !== "idle") return;
    state.value = { stage: "busy" };
    const button = pressedButton();
    button?.setAttribute("aria-busy", "true");
    const timer = setTimeout(() => (state.value = { stage: "slow" }), OVERDUE_MS);
    const finish = (error?: Error): void => {
      clearTimeout(timer);
      button?.removeAttribute("aria-busy");
      state.value = { stage: "idle", error, recoveries: connection.recoveries.peek() };
    };
    work().then(() => finish(), finish);
  }
}
