import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Pass } from "../api/endpoints";
import type { RoomView } from "../api/types";
import { RulesButton } from "../games/rules/RulesButton";
import { rich, t, wordFor } from "../locales/text";
import { Practice } from "../practice/Practice";
import { Cat } from "../ui/Cat";
import { Icon } from "../ui/Icon";
import { useFocusOnChange } from "../ui/page/focus";
import { FirstGame } from "./lazyLearning";
import { usePlayerTitle } from "./usePlayerTitle";

/** The wait in which the guided game was opened. It is kept out here, so that it lasts through a pause. */
const guidedWait = signal("");

interface Props {
  pass: Pass;
  room: RoomView;
  name: string;
  /** In place of the usual reason for waiting. */
  why?: string;
  /** The variant of a friendly game that takes the place of theirs in this round. */
  friendly?: string;
  children?: ComponentChildren;
}

/** Practice, or the guided game, in the game that the class is about to play. */
export function Waiting({ pass, room, name, why, friendly, children }: Props) {
  usePlayerTitle(t("waiting.tab"), name);
  const variant = friendly ?? room.next_variant;
  const wait = `${room.you} ${room.round}`;
  const guided = guidedWait.value === wait;
  useFocusOnChange(String(guided));
  function swap() {
    guidedWait.value = guided ? "" : wait;
  }
  const heading = (
    <div class="waiting">
      <Cat colour="green" mood="happy" />
      <div class="waiting-words" role="status">
        <h1 class="one-line">{name ? rich("waiting.hello", { name: <bdi>{name}</bdi> }) : t("waiting.welcome")}</h1>
        <p>{why ?? t("waiting.why", { status: room.status })}</p>
        {children}
      </div>
      <button type="button" class={guided ? "button small" : "button small primary"} onClick={swap}>
        {!guided && <Icon name="play" />}
        {t(guided ? "finished.practise" : "waiting.learn")}
      </button>
      <RulesButton variant={variant} label={t("rules.of", { game: wordFor("game", room.settings.game) })} />
    </div>
  );
  return guided ? (
    <>
      <div class="guided-bar">{heading}</div>
      <FirstGame pass={pass} room={room} practise={swap} />
    </>
  ) : (
    <Practice heading={heading} suggested={variant} startsInIt={Boolean(friendly)} inClass />
  );
}
