import type { Failure } from "../../api/failure";
import type { MoveView } from "../../api/types";
import { explain, t, wordFor } from "../../locales/text";
import { AdviceLine } from "../table/AdviceLine";
import type { Sitting } from "../table/sitting";
import type { OpenGame } from "./openGame";

interface Props {
  game: OpenGame;
  sitting: Sitting;
  colour: string;
  holding: boolean;
  refusal: Failure | undefined;
}

export function StudyAdvice({ game, sitting, colour, holding, refusal }: Props) {
  if (refusal) {
    return <AdviceLine tone="trouble" text={explain(refusal)} />;
  }
  if (sitting.table.status === "finished") {
    return <AdviceLine tone="news" text={t("study.tip.over")} />;
  }
  const tip = holding ? "place" : game.task.value === "setUp" ? "setUp" : "pick";
  const touch = String(matchMedia("(pointer: coarse)").matches);
  return <AdviceLine tone="tip" text={t(`study.tip.${tip}`, { colour: wordFor("colour", colour), touch })} />;
}

/** What the analysis would have played instead of the move that is shown. */
export function betterMove({ task, analysis, study }: OpenGame): MoveView | undefined {
  return (task.value === "analysis" && analysis.verdictOn(study.node.value)?.better) || undefined;
}
