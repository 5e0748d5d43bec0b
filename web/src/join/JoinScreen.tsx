import "./join.css";
import { Link } from "wouter-preact";
import { useGeometry } from "../board/geometry/useGeometry";
import { currentLanguage, t } from "../locales/text";
import { Practice } from "../practice/Practice";
import { Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { HowToPlay } from "./HowToPlay";
import { JoinForm } from "./JoinForm";
import { Mascot } from "./Mascot";
import { MoreWays } from "./MoreWays";

export function JoinScreen({ code }: { code: string }) {
  useTitle(t("join.title"));
  const classic = useGeometry("classic");
  const foot = (
    <>
      <p>{t("join.trademark")}</p>
      {currentLanguage() !== "en" && <p>{t("language.modelMade")}</p>}
      <Link to="/check">{t("check.title")}</Link>
    </>
  );
  return (
    <Page foot={foot}>
      <div class="hero">
        <div class="hero-words">
          <div class="mascot">{classic && <Mascot geometry={classic} />}</div>
          <h1>{t("join.headline")}</h1>
          <p>{t("join.tagline")}</p>
          <div class="row">
            <Link to="/learn" class="button">
              {t("home.learn")}
            </Link>
            <Link to="/practice" class="button">
              {t("join.practise")}
            </Link>
          </div>
        </div>
        <div class="ways-in stack">
          <JoinForm code={code} />
          <Link to="/teach" class="button sunny">
            {t("home.startRoom", { teacher: t("join.teacher") })}
          </Link>
        </div>
      </div>
      {!code && <MoreWays />}
      <HowToPlay />
      <div class="try-it">
        <Practice heading={<h2>{t("practice.title")}</h2>} silentUntilUsed />
      </div>
    </Page>
  );
}
