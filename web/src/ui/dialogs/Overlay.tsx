import "./overlay.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../locales/text";
import { Icon } from "../Icon";
import { useFocusTrap } from "./useFocusTrap";

interface Props {
  title: ComponentChildren;
  wide?: boolean;
  /** Stays in view beside the title. */
  notice?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog over the page. */
export function Overlay({ title, wide = false, notice, onClose, children }: Props) {
  const panel = useFocusTrap(onClose, { stopsKeys: true });
  const id = useId();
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
