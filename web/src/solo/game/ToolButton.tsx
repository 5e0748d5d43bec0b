import { t } from "../../locales/text";
import { LineIcon } from "../../ui/Icon";

const PICTURES = {
  pause: "M8 5v14M16 5v14",
  resign: "M5 21V4h13l-3 4.5 3 4.5H5",
  end: "M6 6h12v12H6z",
  lower: "M12 4v11M7 11l5 5 5-5M5 20h14",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  leave: "M4 11l8-7 8 7M6 10v10h12V10",
  links: "M10 14l4-4M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1",
};

interface Props {
  tool: keyof typeof PICTURES;
  disabled?: boolean;
  pressed?: boolean;
  onClick(): void;
}

export function ToolButton({ tool, disabled, pressed, onClick }: Props) {
  return (
    <button type="button" class="button" data-tool={tool} disabled={disabled} aria-pressed={pressed} onClick={onClick}>
      <LineIcon name={tool} path={PICTURES[tool]} />
      {t(`solo.${tool}`)}
    </button>
  );
}
