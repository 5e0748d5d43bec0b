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
  children: ComponentChildren;
}

/** A dialog over the teacher's page. */
export function Sheet({ lesson, title, size = "small", children }: Props) {
  const sheet = useFocusTrap(() => lesson.show(undefined));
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
          <button type="button" class="button" onClick={() => lesson.show(undefined)}>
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
