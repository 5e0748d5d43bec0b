import { useState } from "preact/hooks";
import type { Pass } from "../api/endpoints";
import type { RoomView, TableView } from "../api/types";
import { t } from "../locales/text";
import { LookBackButton } from "../podium/LookBackButton";
import { OwnResult } from "../podium/OwnResult";
import { Podiums } from "../podium/Podiums";
import { ownPodium } from "../podium/places";
import { namesIn } from "../room/names";
import { whyItEnded } from "../table/status/headline";
import { useFocusOnChange } from "../ui/page/focus";
import { PausedScreen } from "./PausedScreen";
import { usePlayerTitle } from "./usePlayerTitle";
import { Waiting } from "./Waiting";

interface Props {
  pass: Pass;
  room: RoomView;
  table: TableView | undefined;
  me: string;
  name: string;
}

export function Results(props: Props) {
  const [practising, setPractising] = useState(false);
  useFocusOnChange(String(practising));
  if (props.room.paused) {
    return <PausedScreen room={props.room} name={props.name} />;
  }
  if (!practising) {
    return <AllPodiums {...props} practise={() => setPractising(true)} />;
  }
  return (
    <Waiting pass={props.pass} room={props.room} name={props.name}>
      <button type="button" class="button small" onClick={() => setPractising(false)}>
        {t("results.back")}
      </button>
    </Waiting>
  );
}

function AllPodiums({ room, table, me, name, practise }: Props & { practise(): void }) {
  usePlayerTitle(t("results.tab"), name);
  const nameOf = namesIn(room);
  const own = ownPodium(room, me);
  const why = table && whyItEnded(table);
  const practiseButton = (
    <button type="button" class="button primary" onClick={practise}>
      {t("results.practise")}
    </button>
  );
  return (
    <>
      <h1 class="visually-hidden">{t("results.round", { round: room.round })}</h1>
      {own ? (
        <OwnResult podium={own} table={table} me={me} nameOf={nameOf}>
          {why && <p class="note">{why}</p>}
          <LookBackButton table={table} />
          {practiseButton}
        </OwnResult>
      ) : (
        <div class="next-time row">
          <h2>{t("results.nextTime")}</h2>
          {practiseButton}
        </div>
      )}
      <div class="round-results">
        <Podiums podiums={room.podiums.filter((podium) => podium !== own)} nameOf={nameOf} />
      </div>
    </>
  );
}
