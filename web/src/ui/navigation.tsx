import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

export const path = signal(location.pathname);

/** False until the app has left the page that the browser loaded. */
export let hasNavigated = false;

let staying = false;

addEventListener("popstate", () => {
  if (staying && location.pathname !== path.value) {
    history.pushState(null, "", path.value);
  }
  hasNavigated = true;
  path.value = location.pathname;
});

/** For a game whose clock is running: two fingers on a touchpad are enough to go Back by accident. */
export function useStayOnBack(stay: boolean): void {
  useLayoutEffect(() => {
    staying = stay;
    return () => {
      staying = false;
    };
  }, [stay]);
}

export function goTo(destination: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", destination);
  hasNavigated = true;
  path.value = location.pathname;
  scrollTo(0, 0);
}

/** Stays on the loaded page, which is all the memory there is when storage is blocked. */
export function Link(props: { to: string; class?: string; replaces?: boolean; children: ComponentChildren }) {
  function follow(event: MouseEvent) {
    if (!(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
      event.preventDefault();
      goTo(props.to, props.replaces ? "replaceState" : "pushState");
    }
  }
  return (
    <a href={props.to} class={props.class} onClick={follow}>
      {props.children}
    </a>
  );
}
