import { useState } from "preact/hooks";
import { useRoute } from "wouter-preact";
import { member } from "../../api/endpoints";
import { useFetched } from "../../api/useFetched";
import { t } from "../../locales/text";
import { Review } from "../../review/Review";
import { WhoseMoves } from "../../review/WhoseMoves";
import { Loading } from "../../ui/page/Page";
import { Sheet } from "../controls/Sheet";
import type { LessonProps } from "../props";
import { AskAboutMove } from "./asking";

/** What each child at a table is told. Only the desk puts a name beside a mistake. */
export function ReviewSheet({ lesson, nameOf, id }: LessonProps & { id: string }) {
  const { pass } = lesson.live;
  const [atDesk] = useRoute("/teach/:code/desk");
  const table = useFetched(id, () => member.table(pass, id));
  const people = table?.seats.filter((seat) => !seat.computer).map((seat) => seat.player_id) ?? [];
  const [chosen, choose] = useState<string>();
  const player = chosen ?? people[0];
  const title = table ? t("downloads.game", { round: table.round, number: table.number }) : t("teaching.review");
  return (
    <Sheet lesson={lesson} title={title} size="whole">
      {table ? (
        <>
          <WhoseMoves
            table={table}
            people={people}
            value={player}
            nameOf={atDesk ? nameOf : undefined}
            onChoose={choose}
          />
          <Review
            key={player}
            pass={pass}
            table={table}
            player={player}
            action={({ move }) => <AskAboutMove lesson={lesson} table={table} move={move} />}
          />
        </>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}
