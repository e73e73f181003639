/** One mistake in a scenario. Line 0 blames the whole file. A newer server may send codes that are new. */
export interface ApiProblem {
  readonly code: string;
  readonly message: string;
  readonly line: number;
  readonly column: number;
}

/** The body of every error reply. */
export interface ErrorBody {
  readonly error: {
    /** Stable: programs may depend on it. */
    readonly code: string;
    readonly message: string;
    /** With `wrong_token` in a game, where the server knows why the seat ended: `left`, `removed` or `replaced`. */
    readonly reason?: string;
    /** Where the mistake in a scenario file is, counted from 1. */
    readonly line?: number;
    readonly column?: number;
    /** A refused scenario's mistakes, in the file's order. The fields above tell the first. */
    readonly problems?: readonly ApiProblem[];
    /** Whether the scenario has mistakes beyond those listed. */
    readonly hasMoreProblems?: boolean;
  };
}

/** An error of the API, whether a refusal or a fault. A route throws it to send it, and the client on receiving it. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  /** The HTTP status, or 0 if no reply came. */
  readonly status: number;
  readonly code: string;
  /** With `wrong_token` in a game, where the server knows why the seat ended: `left`, `removed` or `replaced`. */
  readonly reason: string | undefined;
  readonly line: number | undefined;
  readonly column: number | undefined;
  /** A refused scenario's mistakes, in the file's order; empty for any other error. */
  readonly problems: readonly ApiProblem[];
  /** Whether the scenario has mistakes beyond those listed. */
  readonly hasMoreProblems: boolean;

  constructor(status: number, error: ErrorBody["error"], options?: ErrorOptions) {
    super(error.message, options);
    this.status = status;
    this.code = error.code;
    this.reason = error.reason;
    this.line = error.line;
    this.column = error.column;
    this.problems = error.problems ?? [];
    this.hasMoreProblems = error.hasMoreProblems ?? false;
  }

  /** The same request may well succeed later. */
  get isTemporary(): boolean {
    if (this.code === "damaged_game" || this.code === "damaged_club") return false;
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }

  /** The body of the reply that carries this error. */
  toJSON(): ErrorBody {
    const { code, message, reason, line, column, problems, hasMoreProblems } = this;
    return {
      error: {
        code,
        message,
        reason,
        line,
        column,
        ...(problems.length > 0 && { problems, hasMoreProblems }),
      },
    };
  }
}

/** Whether the API has refused with one of these codes. */
export function isRefusal(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}
