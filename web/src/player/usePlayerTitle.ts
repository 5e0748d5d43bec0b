import { t } from "../locales/text";
import { useTitle } from "../ui/page/useTitle";

/** Sets the tab's title, with the child's name unless that has been erased. */
export function usePlayerTitle(state: string, name: string): void {
  useTitle(name ? t("player.tab", { state, name }) : state);
}
