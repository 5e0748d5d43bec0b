import type { Geometry } from "../board/geometry/geometry";
import { ColourBadge } from "../board/pieces/ColourBadge";
import { GoalMark, goalInWords } from "../games/challenges/goals";
import { t, wordFor } from "../locales/text";
import type { Question } from "./endpoints";

const LONG = 90;

type Posed = Pick<Question, "colour"> & Partial<Pick<Question, "prompt" | "theme" | "challenge" | "warm_up">>;

/** Without the teacher's own words, each child reads the usual ones in their own language. */
export function promptOf({ prompt, colour, theme, challenge, warm_up }: Posed, geometry: Geometry): string {
  if (prompt) {
    return prompt;
  }
  if (warm_up) {
    return t(`question.warmUp.${warm_up}`);
  }
  if (challenge) {
    const goal = goalInWords(challenge, geometry);
    return challenge.within === 1 || challenge.piece ? goal : t("question.firstMove", { goal });
  }
  const values = { colour: wordFor("colour", geometry.colourName(colour)) };
  return theme ? t(`question.prompt.${theme}`, values) : t("question.where");
}

export function Prompt({
  question,
  geometry,
  as: Heading = "h1",
}: {
  question: Posed;
  geometry: Geometry;
  as?: "h1" | "h3";
}) {
  const colour = geometry.colourName(question.colour);
  const words = promptOf(question, geometry);
  return (
    <div class="question-prompt">
      <p class="question-colour" data-colour={colour}>
        <span aria-hidden="true">
          <ColourBadge colour={colour} />
        </span>{" "}
        {t("question.toPlay", { colour: wordFor("colour", colour) })}
      </p>
      <Heading data-long={words.length > LONG}>
        <bdi>{words}</bdi> {question.challenge && <GoalMark challenge={question.challenge} geometry={geometry} />}
      </Heading>
    </div>
  );
}
