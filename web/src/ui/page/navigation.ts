/** What the app adds to wouter's navigation. */

import { useLayoutEffect } from "preact/hooks";
import { navigate } from "wouter-preact/use-browser-location";

/** False until the app has left the page that the browser loaded. */
export let hasNavigated = false;

let pinnedPath: string | undefined;

// Added before wouter's own listener, so that the router never sees a Back that this undoes.
addEventListener("popstate", () => {
  hasNavigated = true;
  if (pinnedPath && location.pathname !== pinnedPath) {
    navigate(pinnedPath);
  }
});

/** For a game whose clock is running: two fingers on a touchpad are enough to go Back by accident. */
export function useStayOnBack(stay: boolean): void {
  useLayoutEffect(() => {
    pinnedPath = stay ? location.pathname : undefined;
    return () => {
      pinnedPath = undefined;
    };
  }, [stay]);
}

/** Shows another screen, from its top. `App` sends every `Link` through here too. */
export function goTo(path: string, options?: { replace?: boolean }): void {
  hasNavigated = true;
  navigate(path, options);
  scrollTo(0, 0);
}
