import "./pickers.css";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../locales/text";
import { Choice } from "../../ui/Choice";
import { useGameForm } from "../catalogue";

interface Props {
  variant: string;
  value: number;
  /** Also called with the top level, when the variant has fewer levels than the value. */
  onChoose(level: number): void;
  label?: string;
}

export function LevelPicker({ variant, value, onChoose, label = t("pick.level") }: Props) {
  const levels = useGameForm(variant)?.levels;
  useLayoutEffect(() => {
    if (levels && value > levels) {
      onChoose(levels);
    }
  }, [levels, value, onChoose]);
  return levels ? (
    <div class="level-picker">
      <Choice
        label={label}
        options={Array.from({ length: levels }, (_, index) => index + 1)}
        value={value}
        nameOf={String}
        onChoose={onChoose}
      />
      <p class="quiet">
        <span>{t("pick.easiest")}</span>
        <span>{t("pick.hardest")}</span>
      </p>
    </div>
  ) : null;
}
