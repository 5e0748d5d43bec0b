import { useFetched } from "../../api/useFetched";
import { listed, t } from "../../locales/text";
import { questions } from "../../question/endpoints";
import { isSameMove } from "../../question/Shown";
import { TeachersQuestion } from "../../question/TeachersQuestion";
import { useChangeKey } from "../../question/useQuestion";
import { Panel } from "./Panel";
import type { DeskProps } from "./props";

/** The class's question, with who answered what. */
export function DeskQuestion({ lesson: { live }, room, nameOf, id }: DeskProps & { id: string }) {
  const answers = useFetched(useChangeKey(live, room, id), () => questions.whoAnswered(live.pass, id)) ?? [];

  function whoChose(cells: string[] | null) {
    const children = answers.filter((one) => (cells ? isSameMove(one.cells, cells) : one.cells === null));
    // Each name is isolated, as <bdi> would do, so that one in another script can't reorder the list.
    const names = listed(children.map(({ player_id }) => `\u2068${nameOf(player_id)}\u2069`));
    if (cells) {
      return <small class="desk-answerers">{names}</small>;
    }
    return children.length > 0 && <p>{t("desk.question.waitingFor", { names })}</p>;
  }

  return (
    <Panel title={t("desk.question.title")}>
      <TeachersQuestion live={live} room={room} id={id} whoChose={whoChose} />
    </Panel>
  );
}
