import { useLayoutEffect } from "preact/hooks";
import { t } from "../../locales/text";

/** Names the tab. Undefined leaves the title to another component. */
export function useTitle(page: string | undefined): void {
  // Not useEffect, which waits for a frame: a tab in the background draws none, and that is where a title matters.
  useLayoutEffect(() => {
    if (page !== undefined) {
      document.title = t("app.title", { page });
    }
  }, [page]);
}
