import "./handControls.css";
import type { ComponentChildren } from "preact";
import { PiecePicture } from "../../board/Piece";
import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { choices } from "./choices";
import { PlaceButton } from "./placing";
import type { Sitting } from "./sitting";
import { TableIcon } from "./TableIcon";
import type { Play } from "./usePlay";
import { whereabouts } from "./whereabouts";

export function HandControls({ sitting, play }: { sitting: Sitting; play: Play }) {
  const { hand } = play;
  const orientation = hand.orientation.value;
  return (
    <div class="hand-controls">
      <div class="in-hand">
        {orientation && <PiecePicture polygons={hand.geometry.shapeOf(orientation)} colour={play.colourName} />}
      </div>
      <Tool play={play} label={t("table.turn")} shortcut="R" use={() => hand.reorient("turn")}>
        <Icon name="turn" />
      </Tool>
      <Tool play={play} label={t("table.flip")} shortcut="F" use={() => hand.reorient("flip")}>
        <Icon name="flip" />
      </Tool>
      <Tool play={play} label={t("play.nextPlace")} shortcut="N" use={() => play.findPlace(1)}>
        <TableIcon name="find" />
      </Tool>
      <PlaceButton play={play} />
      <p class="whereabouts visually-hidden" aria-live="polite" aria-atomic="true">
        {whereabouts(sitting, play)}
      </p>
    </div>
  );
}

interface ToolProps {
  play: Play;
  label: string;
  shortcut: string;
  use(): void;
  children: ComponentChildren;
}

export function Tool({ play, label, shortcut, use, children }: ToolProps) {
  const { letterKeys } = choices.value;
  return (
    <button
      type="button"
      class="button"
      aria-keyshortcuts={letterKeys ? shortcut : undefined}
      disabled={!play.hand.held.value || play.sending}
      onClick={use}
    >
      {/* aria-keyshortcuts says the same. */}
      <span class="tool-picture" aria-hidden="true">
        {children}
        {letterKeys && <kbd>{shortcut}</kbd>}
      </span>
      {label}
    </button>
  );
}
