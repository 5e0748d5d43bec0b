import { t } from "../locales/text";
import { useTitle } from "../ui/page/useTitle";

/** Says whose tab it is too, unless their name has been erased. */
export function usePlayerTitle(state: string, name: string): void {
  useTitle(name ? t("player.tab", { state, name }) : state);
}
