import { Link } from "wouter-preact";
import { useSoloSwitch } from "../api/soloSwitch";
import { t, wordFor } from "../locales/text";
import type { PupilProgress } from "../progress/types";

/** Each with how far they have got. Learn stays where the district has switched the others off. */
export function WaysToPlay({ progress }: { progress: PupilProgress }) {
  const [rated] = progress.ratings;
  const rating = rated
    ? t("me.way.rated", { rating: String(rated.rating), game: wordFor("variant", rated.variant) })
    : t("me.way.unrated");
  const solo = [
    { way: "tour", colour: "blue", text: t("me.way.trophies", { count: progress.trophies }) },
    { way: "challenges", colour: "orange", text: t("me.way.solved", { count: progress.challenges }) },
    { way: "rating", colour: "green", text: rating },
  ] as const;
  const learn = { way: "learn", colour: "purple", text: t("me.way.solved", { count: progress.activities }) } as const;
  return (
    <ul class="me-ways">
      {[...(useSoloSwitch() ? solo : []), learn].map(({ way, colour, text }) => (
        <li key={way} data-colour={colour}>
          <Link to={`/${way}`} class="button">
            <strong>{t(`me.to.${way}`)}</strong> {text}
          </Link>
        </li>
      ))}
    </ul>
  );
}
