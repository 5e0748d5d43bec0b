import "./practice.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { useSoloSwitch } from "../api/soloSwitch";
import { t, wordFor } from "../locales/text";
import { LookBackButton } from "../podium/LookBackButton";
import { OwnResult } from "../podium/OwnResult";
import { UnlessLookingBack } from "../review/UnlessLookingBack";
import { podiumInWords } from "../table/commentary/commentary";
import { say } from "../table/commentary/liveRegion";
import { PlayTable } from "../table/PlayTable";
import { headline } from "../table/status/headline";
import { UndoButton } from "../table/tools/UndoButton";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Loading, OfflineNotice } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { useAction } from "../ui/useAction";
import { NewPracticeGame } from "./NewPracticeGame";
import { FIRST_CHOICE, type PracticeChoice, type PracticeState, storedPractice } from "./storage";
import { usePractice } from "./usePractice";

interface Props {
  heading: ComponentChildren;
  /** The variant to offer somebody who hasn't chosen one. */
  suggested?: string;
  /** They start in the suggested one, even if they were practising another. */
  startsInIt?: boolean;
  /** The child is in a room, so nothing here leads away from it. */
  inClass?: boolean;
  /** Practice is the whole page, so the tab's title follows its turns. */
  ownsTitle?: boolean;
  /** The page is for something else, which "Your turn!" would talk over. */
  silentUntilUsed?: boolean;
}

export function Practice({ heading, suggested = FIRST_CHOICE.variant, startsInIt, silentUntilUsed, ...props }: Props) {
  const [gamesBegun, setGamesBegun] = useState(0);
  const [underWay, setUnderWay] = useState(false);
  const [silent, setSilent] = useState(silentUntilUsed);
  const speakUp = () => setSilent(false);
  const state = storedPractice.read() ?? { choice: { ...FIRST_CHOICE, variant: suggested } };
  useLayoutEffect(() => {
    if (startsInIt && state.choice.variant !== suggested) {
      begin({ ...state.choice, variant: suggested });
    }
  }, [startsInIt]);
  function begin(choice: PracticeChoice) {
    storedPractice.write({ choice });
    setGamesBegun(gamesBegun + 1);
  }
  return (
    <section class="practice" aria-label={t("practice.title")} onFocusCapture={speakUp} onPointerDown={speakUp}>
      <div class="practice-bar row">
        {heading}
        {props.inClass && state.choice.variant !== suggested && (
          <button type="button" class="button small" onClick={() => begin({ ...FIRST_CHOICE, variant: suggested })}>
            {t("practice.switch", { game: wordFor("variant", suggested) })}
          </button>
        )}
        <NewPracticeGame choice={state.choice} underWay={underWay} begin={begin} />
      </div>
      <Game
        key={`${gamesBegun} ${state.choice.variant}`}
        {...props}
        stored={state}
        silent={silent}
        again={() => begin(state.choice)}
        onUnderWay={setUnderWay}
      />
    </section>
  );
}

interface GameProps extends Pick<Props, "inClass" | "ownsTitle"> {
  stored: PracticeState;
  silent?: boolean;
  again(): void;
  onUnderWay(underWay: boolean): void;
}

function Game({ stored, silent, ownsTitle, inClass, again, onUnderWay }: GameProps) {
  const { pass, context, undo, podium, offline } = usePractice(stored, again);
  const { failure, run } = useAction();
  const tools = <UndoButton disabled={!undo} onClick={undo && (() => run(undo))} />;
  useTitle(ownsTitle && context ? headline(context.table, context.nameOf, context.me) : undefined);

  const underWay = context?.table.status === "playing" && context.table.moves.length > 0;
  useEffect(() => onUnderWay(underWay), [underWay, onUnderWay]);

  const result = context && podium && podiumInWords(podium, context.nameOf);
  useEffect(() => {
    if (result && !silent) {
      say(result);
    }
  }, [result]);

  return (
    <>
      <OfflineNotice offline={offline} />
      {failure && failure.code !== "stale_turn" && <ErrorMessage failure={failure} />}
      {!context && <Loading />}
      {context && !podium && <PlayTable context={{ ...context, tools, silent }} whenOver={t("table.over")} />}
      {pass && context && podium && (
        <UnlessLookingBack pass={pass}>
          <OwnResult podium={podium} table={context.table} me={context.me} nameOf={context.nameOf}>
            <button type="button" class="button large go" onClick={again}>
              {t("practice.again")}
            </button>
            <LookBackButton table={context.table} />
            {!inClass && <AnalysisLink table={context.table.id} />}
          </OwnResult>
        </UnlessLookingBack>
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
