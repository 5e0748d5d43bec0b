import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Format } from "../../formats/types";
import { t } from "../../locales/text";
import { Choice } from "../../ui/Choice";

const FORMATS: Format[] = ["lesson", "championship", "club"];

interface Props {
  format: Format;
  onChoose(format: Format): void;
  /** A remark about rounds, shown beside the button. */
  children: ComponentChildren;
}

/** The one way to a championship or a club, so that an ordinary lesson gains no control. */
export function MoreWays({ format, onChoose, children }: Props) {
  const [shown, setShown] = useState(false);
  function toggle() {
    setShown(!shown);
    if (format !== "lesson") {
      onChoose("lesson");
    }
  }
  return (
    <>
      <div class="row spread">
        {format === "club" ? <p class="quiet">{t("ways.changeLater")}</p> : children}
        <button type="button" class="button small" aria-expanded={shown} onClick={toggle}>
          {t("ways.more")}
        </button>
      </div>
      {shown && (
        <>
          <Choice<Format>
            label={t("ways.label")}
            options={FORMATS}
            value={format}
            nameOf={formatName}
            onChoose={onChoose}
          />
          <p class="note" role="status">
            {t(`ways.how.${format}`)}
          </p>
        </>
      )}
    </>
  );
}

export function formatName(format: Format): string {
  return t(`ways.name.${format}`);
}

export function openingWords(format: Exclude<Format, "lesson">): string {
  return t(`ways.open.${format}`);
}
