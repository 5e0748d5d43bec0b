import { type MessageKey, t } from "../locales/text";
import { GUIDED_GAME } from "./endpoints";

/** The name of an activity, or of the guided game. */
export function taskName(id: string): string {
  return id === GUIDED_GAME ? t("guide.title") : t(`activity.name.${id}` as MessageKey);
}
