import { useState } from "preact/hooks";
import type { LiveRoom } from "../api/live/liveRoom";
import type { RoomView, TableView } from "../api/types";
import { t } from "../locales/text";
import { LookBackButton } from "../podium/LookBackButton";
import { Practice } from "../practice/Practice";
import { Choice } from "../ui/Choice";
import { ClassTable } from "./ClassTable";
import { PausedScreen } from "./PausedScreen";
import { usePlayerTitle } from "./usePlayerTitle";
import { Watching } from "./Watching";

const PASTIMES = ["own", "watch", "practise"] as const;

/** A watcher is sent every table's moves, which a large championship has too many of. */
const MOST_WATCHED = 30;

type Pastime = (typeof PASTIMES)[number];

interface Props {
  live: LiveRoom;
  room: RoomView;
  table: TableView;
  me: string;
  name: string;
}

/** A child's own game and, once it is over, something to do until the other tables are done. */
export function Seated({ live, room, table, me, name }: Props) {
  const [chosen, choose] = useState<Pastime>("own");
  const early = table.status === "finished" && room.tables.length > 1;
  const pastime = early ? chosen : "own";

  if (early && room.paused) {
    return <PausedScreen room={room} name={name} />;
  }
  return (
    <>
      {early && (
        <div class="pastimes">
          <Choice<Pastime>
            label={t("finished.choose")}
            options={PASTIMES.filter((option) => option !== "watch" || room.tables.length <= MOST_WATCHED)}
            value={pastime}
            nameOf={(option) => t(`finished.${option}`)}
            onChoose={choose}
          />
          <LookBackButton table={table} look="small" />
        </div>
      )}
      {pastime === "own" && <h1 class="visually-hidden">{t("table.number", { number: table.number })}</h1>}
      {pastime === "own" && <ClassTable live={live} room={room} table={table} me={me} />}
      {pastime === "watch" && <Watching live={live} room={room} ownTable={table.id} name={name} />}
      {pastime === "practise" && <Practising name={name} variant={room.next_variant} />}
    </>
  );
}

function Practising({ name, variant }: { name: string; variant: string }) {
  usePlayerTitle(t("finished.practise"), name);
  return <Practice heading={<h1 class="practice-title">{t("practice.title")}</h1>} suggested={variant} inClass />;
}
