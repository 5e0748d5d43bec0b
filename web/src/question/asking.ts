import type { Pass } from "../api/endpoints";
import { Failure } from "../api/failure";
import { t } from "../locales/text";
import { ask } from "../ui/dialogs/ConfirmDialog";
import { type QuestionBody, questions } from "./endpoints";

/** Puts a position on every screen. If games are running it offers to pause them, and is false if that is declined. */
export async function askClass(pass: Pass, body: QuestionBody): Promise<boolean> {
  try {
    await questions.ask(pass, body);
  } catch (error) {
    if (Failure.from(error).code !== "pause_first") {
      throw error;
    }
    if (!(await ask({ title: t("ask.pause.title"), detail: t("ask.pause.detail"), yes: t("ask.pause.yes") }))) {
      return false;
    }
    await questions.pauseRoom(pass);
    await questions.ask(pass, body);
  }
  return true;
}
