import "./overlay.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/text";
import { Icon } from "./Icon";

const STOPS =
  "a[href], button:enabled, input:enabled:not([type='radio']), input:checked, select:enabled, [tabindex='0']";

interface Props {
  title: ComponentChildren;
  wide?: boolean;
  /** Stays in view beside the title. */
  notice?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog over the page. Safari 15 has no <dialog>, so focus is moved, held and given back by hand. */
export function Overlay({ title, wide = false, notice, onClose, children }: Props) {
  const panel = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  const id = useId();

  useLayoutEffect(() => {
    const opener = document.activeElement;
    function holdKeys(event: KeyboardEvent) {
      // A table underneath listens to the whole page.
      event.stopPropagation();
      if (event.key === "Escape") {
        close.current();
      } else if (event.key === "Tab" && panel.current) {
        keepFocusIn(panel.current, event);
      }
    }
    panel.current?.focus();
    addEventListener("keydown", holdKeys, true);
    return () => {
      removeEventListener("keydown", holdKeys, true);
      if (opener instanceof HTMLElement) {
        opener.focus();
      }
    };
  }, []);

  return (
    <div class="overlay-veil" onPointerDown={(event) => event.target === event.currentTarget && onClose()}>
      <div
        class="overlay"
        data-wide={wide}
        role="dialog"
        aria-modal="true"
        aria-labelledby={id}
        tabIndex={-1}
        ref={panel}
      >
        <div class="overlay-head">
          <h2 id={id}>{title}</h2>
          {notice}
          <button type="button" class="button" onClick={onClose}>
            <Icon name="cross" />
            {t("app.close")}
          </button>
        </div>
        {children}
      </div>
    </div>
  );
}

function keepFocusIn(panel: HTMLElement, event: KeyboardEvent): void {
  const stops = [...panel.querySelectorAll<HTMLElement>(STOPS)];
  const [first, last] = event.shiftKey ? [stops[stops.length - 1], stops[0]] : [stops[0], stops[stops.length - 1]];
  const focused = document.activeElement;
  if (focused === last || focused === panel || !panel.contains(focused)) {
    event.preventDefault();
    first?.focus();
  }
}
