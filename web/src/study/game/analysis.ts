import { batch, signal } from "@preact/signals";
import { Failure } from "../../api/failure";
import { studyApi, type Verdict } from "../endpoints";
import { asMoves, type Node, piecesAfter, setsUp } from "./tree";

const SLICE = 4;
const PAUSE_MS = 1000;

/** The positions of a line that can be analysed: its start or its last set-up, and then each move. */
export function stopsOn(line: readonly Node[]): Node[] {
  const start = Math.max(0, line.map(({ step }) => setsUp(step)).lastIndexOf(true));
  return line.slice(start).filter(({ step }, index) => index === 0 || step.move);
}

/** The computer's verdicts on one line of play, fetched a few at a time. */
export class Analysis {
  readonly stops = signal<Node[]>([]);
  /** One for each stop, about its position and the move that leads to the next. */
  readonly verdicts = signal<Verdict[]>([]);
  readonly state = signal<"idle" | "thinking" | "starting" | "queued">("idle");
  readonly failure = signal<Failure | undefined>(undefined);
  private runs = 0;

  async start(variant: string, line: readonly Node[]): Promise<void> {
    const run = ++this.runs;
    const stops = stopsOn(line);
    const setup = asMoves(piecesAfter(line.slice(0, line.indexOf(stops[0] as Node) + 1)));
    const moves = stops.slice(1).flatMap(({ step }) => step.move ?? []);
    const game = { variant, setup, moves, first_colour: moves[0]?.colour ?? 1 };
    this.begin(stops);
    while (run === this.runs && this.verdicts.value.length < stops.length) {
      const slice = { ...game, first: this.verdicts.value.length, count: SLICE };
      const answer = await studyApi.analyse(slice).catch(Failure.from);
      if (run === this.runs) {
        await this.hear(answer);
      }
    }
    if (run === this.runs) {
      this.stop();
    }
  }

  stop(): void {
    this.runs++;
    this.state.value = "idle";
  }

  /** The verdict on the move that led to a node. */
  verdictOn({ step }: Node): Verdict | undefined {
    return this.verdicts.value[this.stops.value.findIndex((stop) => stop.step === step) - 1];
  }

  /** Whether this is the line that was last analysed. */
  isOf(line: readonly Node[]): boolean {
    const stops = stopsOn(line);
    return stops.length === this.stops.value.length && this.shared(stops) === stops.length;
  }

  /** Starts on a new line, keeping the verdicts on the moves that it shares with the last one. */
  private begin(stops: Node[]): void {
    batch(() => {
      this.verdicts.value = this.verdicts.value.slice(0, Math.max(0, this.shared(stops) - 1));
      this.stops.value = stops;
      this.failure.value = undefined;
      this.state.value = "thinking";
    });
  }

  private shared(stops: readonly Node[]): number {
    return stops.filter(({ step }, index) => step === this.stops.value[index]?.step).length;
  }

  private async hear(answer: Awaited<ReturnType<typeof studyApi.analyse>> | Failure): Promise<void> {
    if (!(answer instanceof Failure)) {
      this.verdicts.value = [...this.verdicts.value, ...answer.verdicts];
      this.state.value = (answer.verdicts.length === 0 && answer.waiting) || "thinking";
    } else if (["computer_busy", "too_fast"].includes(answer.code)) {
      this.state.value = "queued";
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    } else {
      this.failure.value = answer;
      this.stop();
    }
  }
}
