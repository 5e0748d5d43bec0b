import "./handControls.css";
import type { ComponentChildren } from "preact";
import { PiecePicture } from "../../board/pieces/Piece";
import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { whereabouts } from "../commentary/whereabouts";
import type { SeatContext } from "../seatContext";
import { TableIcon } from "../TableIcon";
import { choices } from "../tools/choices";
import { PlaceButton } from "./placing";
import type { Play } from "./usePlay";

interface Props {
  context: SeatContext;
  play: Play;
}

export function HandControls({ context, play }: Props) {
  const { hand } = play;
  const orientation = hand.orientation.value;
  return (
    <div class="hand-controls">
      <div class="in-hand">
        {orientation && <PiecePicture polygons={hand.geometry.shapeOf(orientation)} colour={play.colourName} />}
      </div>
      <Tools play={play} flip={t("table.flip")} flipIcon={<Icon name="flip" />} said={whereabouts(context, play)} />
    </div>
  );
}

interface ToolsProps {
  play: Play;
  /** A flat piece is flipped, and a solid one tipped over. */
  flip: string;
  flipIcon: ComponentChildren;
  /** Where the piece or the cursor is, for a screen reader. */
  said: ComponentChildren;
}

export function Tools({ play, flip, flipIcon, said }: ToolsProps) {
  return (
    <>
      <Tool play={play} label={t("table.turn")} shortcut="R" use={() => play.hand.reorient("turn")}>
        <Icon name="turn" />
      </Tool>
      <Tool play={play} label={flip} shortcut="F" use={() => play.hand.reorient("flip")}>
        {flipIcon}
      </Tool>
      <Tool play={play} label={t("play.nextPlace")} shortcut="N" use={() => play.findPlace(1)}>
        <TableIcon name="find" />
      </Tool>
      <PlaceButton play={play} />
      <p class="whereabouts visually-hidden" aria-live="polite" aria-atomic="true">
        {said}
      </p>
    </>
  );
}

interface ToolProps {
  play: Play;
  label: string;
  shortcut: string;
  use(): void;
  children: ComponentChildren;
}

function Tool({ play, label, shortcut, use, children }: ToolProps) {
  const { letterKeys } = choices.value;
  return (
    <button
      type="button"
      class="button"
      aria-keyshortcuts={letterKeys ? shortcut : undefined}
      disabled={!play.hand.held.value || play.sending}
      onClick={use}
    >
      {/* Hidden from screen readers, which get the shortcut from aria-keyshortcuts. */}
      <span class="tool-picture" aria-hidden="true">
        {children}
        {letterKeys && <kbd>{shortcut}</kbd>}
      </span>
      {label}
    </button>
  );
}
