import { SCENARIO_LIMITS } from "../../limits.ts";
import { type Mistake, ScenarioRefusal } from "../../refusal.ts";

/** Gathers a file's mistakes. It ends the reading, by throwing the refusal, once there are more than it lists. */
export class MistakeList {
  #mistakes: Mistake[] = [];

  get isEmpty(): boolean {
    return this.#mistakes.length === 0;
  }

  add(mistake: Mistake): void {
    this.#mistakes.push(mistake);
    if (this.#mistakes.length > SCENARIO_LIMITS.problems) throw this.#refusal();
  }

  /** Ends the reading at a mistake after which nothing can be judged. It replaces those from its line on. */
  stopAt(mistake: Mistake): never {
    this.#mistakes = [...this.#mistakes.filter(({ line }) => line < mistake.line), mistake];
    throw this.#refusal();
  }

  throwIfAny(): void {
    if (!this.isEmpty) throw this.#refusal();
  }

  #refusal(): ScenarioRefusal {
    const inOrder = this.#mistakes.toSorted((a, b) => a.line - b.line || a.column - b.column);
    const hasMore = inOrder.length > SCENARIO_LIMITS.problems;
    return ScenarioRefusal.listing(inOrder.slice(0, SCENARIO_LIMITS.problems), hasMore);
  }
}
