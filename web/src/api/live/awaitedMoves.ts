import { Failure } from "../failure";
import type { Answer } from "../types";

/** A socket can die in silence, and the child's clock is running. After this long, the move goes again by HTTP. */
const ANSWER_MS = 2500;

/** The moves that have gone on a socket, and wait for their answers. */
export class AwaitedMoves {
  private readonly settlers = new Map<string, (answer?: Answer) => void>();

  answerTo(key: string): Promise<{ version: number }> {
    return new Promise((resolve, reject) => {
      const settle = (answer?: Answer) => {
        clearTimeout(timer);
        this.settlers.delete(key);
        if (answer?.version) {
          resolve({ version: answer.version });
        } else {
          reject(answer?.problem ? new Failure(answer.problem) : Failure.unreachable());
        }
      };
      const timer = setTimeout(settle, ANSWER_MS);
      this.settlers.set(key, settle);
    });
  }

  hear(answer: Answer): void {
    this.settlers.get(answer.key)?.(answer);
  }

  /** Their socket has gone. */
  giveUp(): void {
    for (const settle of [...this.settlers.values()]) {
      settle();
    }
  }
}
