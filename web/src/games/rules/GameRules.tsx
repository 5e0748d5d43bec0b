import "./rules.css";
import { CubeGeometry } from "../../board/cubes/geometry/geometry";
import { useGeometry } from "../../board/geometry/useGeometry";
import { type MessageKey, t, wordFor } from "../../locales/text";
import { Loading } from "../../ui/page/Page";
import { colouringOf, type GameForm, useGameForm } from "../catalogue";
import { CubeRules } from "./CubeRules";
import { type Arrange, Rule } from "./Rule";
import { RulePicture, type RuleStep, stepsOf } from "./RulePicture";

const allAtOnce: Arrange = (rules) => <ol class="rules">{rules}</ol>;

/** A game's rules, step by step, for under an <h2>. */
export function GameRules({ variant, arrange = allAtOnce }: { variant: string; arrange?: Arrange }) {
  const form = useGameForm(variant);
  const geometry = useGeometry(variant);
  if (!form || !geometry) {
    return <Loading />;
  }
  return geometry instanceof CubeGeometry ? (
    <CubeRules geometry={geometry} arrange={arrange} />
  ) : (
    <Steps form={form} arrange={arrange} />
  );
}

function Steps({ form, arrange }: { form: GameForm; arrange: Arrange }) {
  const colouring = colouringOf(form);
  // Use the game's own text for a step if it has one, and otherwise the general text.
  const words = (key: string) => wordFor("game", `${form.game}.${key}`, t(`rules.${key}` as MessageKey));
  return (
    <>
      {colouring !== "one" && <p class="note">{t(`rules.colours.${colouring}`)}</p>}
      {arrange(
        stepsOf(form).map((step) => <PicturedRule key={`${step.variant} ${step.step}`} step={step} words={words} />),
      )}
    </>
  );
}

function PicturedRule({ step: { step, variant, ...picture }, words }: { step: RuleStep; words(key: string): string }) {
  const geometry = useGeometry(variant);
  return (
    <Rule title={words(step)} text={words(`${step}.text`)}>
      {geometry && <RulePicture board={geometry} picture={picture} label={words(`${step}.picture`)} />}
    </Rule>
  );
}
