import type { Problem } from "./types";

const TOO_FAST = 429;
const FIRST_SERVER_FAULT = 500;

/** A request that didn't succeed: the server's refusal, or no answer at all. */
export class Failure extends Error {
  readonly status: number;
  readonly code: string;
  readonly cells: readonly string[];

  constructor(
    readonly problem: Pick<Problem, "status" | "code" | "detail"> & Partial<Problem>,
    /** False if the server said nothing at all. */
    readonly answered = true,
  ) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.cells = problem.cells ?? [];
  }

  static unreachable(): Failure {
    return new Failure({ status: 503, code: "unavailable", detail: "No answer from the server." }, false);
  }

  static from(error: unknown): Failure {
    return error instanceof Failure ? error : new Failure({ status: 500, code: "broken", detail: String(error) });
  }

  get isOutage(): boolean {
    return this.code === "unavailable";
  }

  /** The same request may well succeed later. */
  get retryable(): boolean {
    return this.status === TOO_FAST || this.status >= FIRST_SERVER_FAULT;
  }
}
