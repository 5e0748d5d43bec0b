import { useEffect, useState } from "preact/hooks";

/** Safari had only these names until 16.4. */
interface Prefixed {
  webkitFullscreenElement?: Element;
  webkitRequestFullscreen?(): void;
  webkitExitFullscreen?(): void;
}

const CHANGES = ["fullscreenchange", "webkitfullscreenchange"];
const page: Document & Prefixed = document;
const root: HTMLElement & Prefixed = document.documentElement;

/** Undefined where the browser has no full screen, as on an iPhone. It ends when the component does. */
export function useFullScreen(): { on: boolean; toggle(): void } | undefined {
  const [on, setOn] = useState(isOn);
  useEffect(() => {
    const notice = () => setOn(isOn());
    for (const change of CHANGES) {
      page.addEventListener(change, notice);
    }
    return () => {
      for (const change of CHANGES) {
        page.removeEventListener(change, notice);
      }
      leave();
    };
  }, []);
  const enter = root.requestFullscreen ?? root.webkitRequestFullscreen;
  return enter && { on, toggle: () => (isOn() ? leave() : enter.call(root)?.catch(() => {})) };
}

function isOn(): boolean {
  return Boolean(page.fullscreenElement ?? page.webkitFullscreenElement);
}

function leave(): void {
  if (isOn()) {
    (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
  }
}
