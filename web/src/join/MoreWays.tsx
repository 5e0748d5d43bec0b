import "./moreWays.css";
import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import { useSoloSwitch } from "../api/soloSwitch";
import { t } from "../locales/text";
import { endVisit } from "../solo/visit";
import { LineIcon } from "../ui/Icon";

const WAYS = [
  { way: "play", colour: "green", picture: "M7 4.5l12 7.5-12 7.5z" },
  {
    way: "tour",
    colour: "blue",
    picture: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  },
  {
    way: "challenges",
    colour: "orange",
    picture: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  },
  { way: "study", colour: "purple", picture: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21" },
] as const;

/** The ways to play outside class, unless the district has switched them off. */
export function MoreWays() {
  useEffect(endVisit, []);
  return useSoloSwitch() ? (
    <nav class="more-ways" aria-label={t("home.more")}>
      <ul>
        {WAYS.map(({ way, colour, picture }) => (
          <li key={way} data-colour={colour}>
            <Link to={`/${way}`} class="button way">
              <LineIcon path={picture} />
              <span>
                <strong>{t(`home.${way}`)}</strong> {t(`home.${way}.text`)}
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <p class="row">
        <Link to="/rating">{t("home.rating")}</Link>
        <Link to="/giant">{t("home.giant")}</Link>
      </p>
    </nav>
  ) : null;
}
