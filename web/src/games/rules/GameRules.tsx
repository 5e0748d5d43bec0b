import "./rules.css";
import { CubeGeometry } from "../../board/cubes/geometry/geometry";
import { useGeometry } from "../../board/geometry/useGeometry";
import { type MessageKey, t, wordFor } from "../../locales/text";
import { Loading } from "../../ui/page/Page";
import { colouringOf, type GameForm, useGameForm } from "../catalogue";
import { CubeRules } from "./CubeRules";
import { Rule } from "./Rule";
import { RulePicture, type RuleStep, stepsOf } from "./RulePicture";

/** A game's rules, step by step, for under an <h2>. */
export function GameRules({ variant }: { variant: string }) {
  const form = useGameForm(variant);
  const geometry = useGeometry(variant);
  if (!form || !geometry) {
    return <Loading />;
  }
  return geometry instanceof CubeGeometry ? <CubeRules geometry={geometry} /> : <Steps form={form} />;
}

function Steps({ form }: { form: GameForm }) {
  const colouring = colouringOf(form);
  // Use the game's own text for a step if it has one, and otherwise the general text.
  const words = (key: string) => wordFor("game", `${form.game}.${key}`, t(`rules.${key}` as MessageKey));
  return (
    <>
      {colouring !== "one" && <p class="note">{t(`rules.colours.${colouring}`)}</p>}
      <ol class="rules">
        {stepsOf(form).map((step) => (
          <PicturedRule key={`${step.variant} ${step.step}`} step={step} words={words} />
        ))}
      </ol>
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
