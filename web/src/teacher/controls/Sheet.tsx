import "./sheet.css";
import type { ComponentChildren } from "preact";
import { t } from "../../locales/text";
import { useFocusTrap } from "../../ui/dialogs/useFocusTrap";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Icon } from "../../ui/Icon";
import type { Lesson } from "../lesson";

interface Props {
  lesson: Lesson;
  title: ComponentChildren;
  size?: "small" | "wide" | "whole";
  /** For a sheet that the room keeps open, and not this page. */
  onClose?(): void;
  children: ComponentChildren;
}

/** A dialog over the teacher's page. */
export function Sheet({ lesson, title, size = "small", onClose = () => lesson.show(undefined), children }: Props) {
  const sheet = useFocusTrap(onClose);
  return (
    <div class="sheet-veil">
      <div
        class="sheet card"
        data-size={size}
        role="dialog"
        aria-modal="true"
        aria-labelledby="sheet-title"
        tabIndex={-1}
        ref={sheet}
      >
        <div class="sheet-head">
          <h2 id="sheet-title">{title}</h2>
          <button type="button" class="button" onClick={onClose}>
            <Icon name="cross" />
            {t("teach.closeSheet")}
          </button>
        </div>
        <ErrorMessage failure={lesson.failure.value} />
        {children}
      </div>
    </div>
  );
}
