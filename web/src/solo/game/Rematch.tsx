import { t } from "../../locales/text";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/useAction";
import { inRoom } from "../endpoints";
import type { SoloContext } from "./soloContext";

export function Rematch({ soloContext: { live, room } }: { soloContext: SoloContext }) {
  const { failure, run } = useAction();
  const wishes = room.solo?.want_rematch ?? [];
  const asked = wishes.includes(room.you ?? "");
  const ask = () => run(async () => live.takeRoom(await inRoom.rematch(live.pass, room.round)));
  return (
    <>
      <button type="button" class="button large go" disabled={asked} onClick={ask}>
        {t("solo.rematch")}
      </button>
      <div role="status">
        {wishes.length > 0 && <p class="note">{t(asked ? "solo.rematch.waiting" : "solo.rematch.wanted")}</p>}
      </div>
      <ErrorMessage failure={failure} />
    </>
  );
}
