import "./practice.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { useSoloSwitch } from "../api/soloSwitch";
import { t } from "../locales/text";
import { OwnResult } from "../podium/OwnResult";
import { podiumInWords } from "../table/commentary/commentary";
import { say } from "../table/commentary/liveRegion";
import { PlayTable } from "../table/PlayTable";
import { headline } from "../table/status/headline";
import { UndoButton } from "../table/tools/UndoButton";
import { Trouble } from "../ui/ErrorMessage";
import { Loading, OfflineNotice } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { useAction } from "../ui/useAction";
import { NewGame } from "./NewPracticeGame";
import { FIRST_CHOICE, type PracticeChoice, type PracticeMemory, practiceSlot } from "./storage";
import { usePractice } from "./usePractice";

interface Props {
  heading: ComponentChildren;
  /** The variant to offer somebody who hasn't chosen one. */
  suggested?: string;
  /** The child is in a room, so nothing here leads away from it. */
  inClass?: boolean;
  /** Practice is the whole page, so the tab's title follows its turns. */
  ownsTitle?: boolean;
}

export function Practice({ heading, suggested = FIRST_CHOICE.variant, ...props }: Props) {
  const [gamesBegun, setGamesBegun] = useState(0);
  const [underWay, setUnderWay] = useState(false);
  const memory = practiceSlot.read() ?? { choice: { ...FIRST_CHOICE, variant: suggested } };
  function begin(choice: PracticeChoice) {
    practiceSlot.write({ choice });
    setGamesBegun(gamesBegun + 1);
  }
  return (
    <section class="practice" aria-label={t("practice.title")}>
      <div class="practice-bar row">
        {heading}
        <NewGame choice={memory.choice} underWay={underWay} begin={begin} />
      </div>
      <Game
        key={`${gamesBegun} ${memory.choice.variant}`}
        {...props}
        memory={memory}
        again={() => begin(memory.choice)}
        onUnderWay={setUnderWay}
      />
    </section>
  );
}

interface GameProps extends Pick<Props, "inClass" | "ownsTitle"> {
  memory: PracticeMemory;
  again(): void;
  onUnderWay(underWay: boolean): void;
}

function Game({ memory, ownsTitle, inClass, again, onUnderWay }: GameProps) {
  const { sitting, undo, podium, offline } = usePractice(memory, again);
  const { failure, run } = useAction();
  const tools = <UndoButton disabled={!undo} onClick={undo && (() => run(undo))} />;
  useTitle(ownsTitle && sitting ? headline(sitting.table, sitting.nameOf, sitting.me) : undefined);

  const underWay = sitting?.table.status === "playing" && sitting.table.moves.length > 0;
  useEffect(() => onUnderWay(underWay), [underWay, onUnderWay]);

  const result = sitting && podium && podiumInWords(podium, sitting.nameOf);
  useEffect(() => {
    if (result) {
      say(result);
    }
  }, [result]);

  return (
    <>
      <OfflineNotice offline={offline} />
      {failure && failure.code !== "stale_turn" && <Trouble failure={failure} />}
      {!sitting && <Loading />}
      {sitting && !podium && <PlayTable sitting={{ ...sitting, tools }} whenOver={t("table.over")} />}
      {sitting && podium && (
        <OwnResult podium={podium} table={sitting.table} me={sitting.me} nameOf={sitting.nameOf}>
          <button type="button" class="button large go" onClick={again}>
            {t("practice.again")}
          </button>
          {!inClass && <AnalysisLink table={sitting.table.id} />}
        </OwnResult>
      )}
    </>
  );
}

function AnalysisLink({ table }: { table: string }) {
  return useSoloSwitch() ? (
    <Link to={`/study/${table}#analysis`} class="button">
      {t("practice.analyse")}
    </Link>
  ) : null;
}
