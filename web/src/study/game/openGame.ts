/** The game that this tab has open. It outlasts the screen, and is kept in the browser after every edit. */

import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import type { MoveView } from "../../api/types";
import { t } from "../../locales/text";
import { inSessionStorage } from "../../storage/storedValue";
import { ask } from "../../ui/dialogs/ConfirmDialog";
import type { GameRecord, Verdict } from "../endpoints";
import { Analysis } from "./analysis";
import { type Draft, drafts } from "./drafts";
import { Referee } from "./referee";
import { Study } from "./study";
import { recordOf, treeOf, walk } from "./tree";

const bookmark = inSessionStorage("study", v.nullable(v.object({ id: v.string(), index: v.number() })), null);

export const TASKS = ["moves", "analysis", "setUp", "playOn"] as const;

export type Task = (typeof TASKS)[number];

export class OpenGame {
  readonly study: Study;
  readonly referee: Referee;
  readonly analysis = new Analysis();
  readonly task = signal<Task>("moves");
  readonly setUpColour = signal(1);
  /**
   * Whether the game is in browser storage. It is "copied" if another tab changed it, so that both versions are kept.
   */
  readonly keeping = signal<"kept" | "copied" | "removed" | "refused">("kept");
  readonly close: () => void;

  constructor(
    readonly title: string,
    game: GameRecord,
    public draft?: Draft,
    at?: number,
  ) {
    this.study = new Study(treeOf(game), at);
    this.study.saved.value = draft?.unsaved ? undefined : this.study.tree.value;
    this.referee = new Referee(this.study);
    let alreadyKept = draft !== undefined;
    const stopKeeping = effect(() => {
      const contents = { title, game: recordOf(this.study.tree.value), unsaved: this.study.unsaved.value };
      if (!alreadyKept) {
        this.keep(contents);
      }
      alreadyKept = false;
    });
    const stopMarking = effect(() => this.markPlace());
    this.close = () => {
      stopKeeping();
      stopMarking();
    };
  }

  /** Whether it has edits that are in this tab alone. */
  get atRisk(): boolean {
    return this.study.unsaved.value && (this.keeping.value === "refused" || !this.isStored);
  }

  private get isStored(): boolean {
    return this.draft !== undefined && drafts.find(this.draft.id) !== undefined;
  }

  noticeRemoval(): void {
    if (this.keeping.value !== "refused" && this.atRisk) {
      this.keeping.value = "removed";
    }
  }

  /** What the analysis would have played instead of the move that is shown. */
  get betterMove(): MoveView | undefined {
    return (this.task.value === "analysis" && this.analysis.verdictOn(this.study.node.value)?.better) || undefined;
  }

  get betterMovesReason(): Verdict["reason"] | undefined {
    return this.betterMove && this.analysis.verdictOn(this.study.node.value)?.reason;
  }

  private keep(contents: Parameters<typeof drafts.keep>[0]): void {
    const kept = drafts.keep(contents, this.draft);
    const copied = this.keeping.peek() === "copied" || (this.draft && this.draft.id !== kept?.id);
    this.draft = kept ?? this.draft;
    this.keeping.value = kept ? (copied ? "copied" : "kept") : "refused";
  }

  private markPlace(): void {
    const index = walk(this.study.tree.value).indexOf(this.study.node.value);
    // Reading the `keeping` signal also makes this run again when the draft changes.
    if (this.keeping.value !== "refused") {
      bookmark.write(this.draft ? { id: this.draft.id, index } : null);
    }
  }
}

drafts.tidy();

export const openGame = signal(reopened());

function reopened(): OpenGame | undefined {
  const marked = bookmark.read();
  const draft = marked && drafts.find(marked.id);
  return draft ? new OpenGame(draft.title, draft.game, draft, marked.index) : undefined;
}

/** Undefined if the reader would rather stay with edits that the browser couldn't keep. */
export async function open(
  title: string,
  game: GameRecord,
  draft = untouchedCopy(title, game),
): Promise<OpenGame | undefined> {
  const question = { title: t("study.lose"), detail: t("study.loseDetail"), yes: t("study.loseYes") };
  if (openGame.value?.atRisk && !(await ask(question))) {
    return undefined;
  }
  openGame.value?.close();
  bookmark.write(null);
  openGame.value = new OpenGame(title, game, draft);
  return openGame.value;
}

/**
 * Deletes a draft, asking first if it has unsaved edits, and again if another tab edits it while the question is open.
 */
export async function remove(id: string): Promise<void> {
  const question = { title: t("study.lose"), detail: t("study.forgetDetail"), yes: t("study.loseYes") };
  const here = openGame.value?.draft?.id === id ? openGame.value : undefined;
  for (let draft = drafts.find(id); draft; draft = drafts.find(id)) {
    if ((draft.unsaved || here?.study.unsaved.value) && !(await ask(question))) {
      return;
    }
    if (drafts.forget(draft)) {
      break;
    }
  }
  if (here && here === openGame.value) {
    here.close();
    openGame.value = undefined;
  }
}

function untouchedCopy(title: string, game: GameRecord): Draft | undefined {
  const wanted = JSON.stringify(recordOf(treeOf(game)));
  return drafts.all().find((each) => !each.unsaved && each.title === title && JSON.stringify(each.game) === wanted);
}

addEventListener("storage", () => openGame.value?.noticeRemoval());

addEventListener("beforeunload", (event) => {
  if (openGame.value?.atRisk) {
    event.preventDefault();
  }
});
