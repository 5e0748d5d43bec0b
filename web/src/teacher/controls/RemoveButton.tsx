import "./removeButton.css";
import { rich, t } from "../../locales/text";
import { ask } from "../../ui/dialogs/ConfirmDialog";
import { Icon } from "../../ui/Icon";
import { rooms } from "../endpoints";
import type { Lesson } from "../lesson";

export function RemoveButton({ lesson, playerId, name }: { lesson: Lesson; playerId: string; name: string }) {
  const label = t("remove.button", { name });
  return (
    <button
      type="button"
      class="remove"
      aria-label={label}
      title={label}
      onClick={() => askToRemove(lesson, playerId, name)}
    >
      <Icon name="cross" />
    </button>
  );
}

export async function askToRemove(lesson: Lesson, playerId: string, name: string): Promise<void> {
  const title = rich("remove.question", { name: <bdi>{name}</bdi> });
  if (await ask({ title, detail: t("remove.detail"), yes: t("remove.yes") })) {
    await lesson.sendToRoom((pass) => rooms.remove(pass, playerId));
  }
}
