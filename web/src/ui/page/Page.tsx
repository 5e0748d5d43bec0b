import "./page.css";
import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { t } from "../../locales/text";
import { Cat } from "../Cat";
import { focusMain, useFocusOnArrival } from "./focus";
import { LanguageSwitch } from "./LanguageSwitch";

interface Props {
  /** Shown in the top bar, after the logo. */
  bar?: ComponentChildren;
  /** False in mid-game, so that a stray tap on the logo doesn't leave the table. */
  homeLink?: boolean;
  offline?: boolean;
  foot?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ bar, homeLink = true, offline, foot, children }: Props) {
  useFocusOnArrival();
  const logo = (
    <>
      <Cat colour="yellow" />
      <span class="logo-name">{t("app.name")}</span>
    </>
  );
  return (
    <div class="page">
      <header class="top-bar">
        {/* biome-ignore lint/a11y/useValidAnchor: it is a link, which only keeps its fragment out of the history */}
        <a class="skip-link button sunny" href="#main" onClick={skipToMain}>
          {t("app.skip")}
        </a>
        {homeLink ? (
          <Link to="/" class="logo">
            {logo}
          </Link>
        ) : (
          <span class="logo">{logo}</span>
        )}
        {bar}
        <LanguageSwitch />
      </header>
      <OfflineNotice offline={offline} />
      <main id="main" tabIndex={-1}>
        {children}
      </main>
      {foot && <footer class="page-foot quiet">{foot}</footer>}
    </div>
  );
}

function skipToMain(event: Event): void {
  event.preventDefault();
  focusMain();
}

export function OfflineNotice({ offline }: { offline?: boolean }) {
  return offline ? (
    <p class="offline" role="alert">
      {t("app.offline")}
    </p>
  ) : null;
}

interface AnnouncementProps {
  title: ComponentChildren;
  mood?: "awake" | "asleep";
  children?: ComponentChildren;
}

/** A page, or part of one, with just one thing to say. */
export function Announcement({ title, mood = "asleep", children }: AnnouncementProps) {
  return (
    <section class="announcement card stack">
      <Cat colour="purple" mood={mood} />
      <div role="status">
        <h1>{title}</h1>
      </div>
      {children}
    </section>
  );
}

export function Loading() {
  return (
    <p class="loading quiet" role="status">
      <Cat colour="blue" />
      {t("app.loading")}
    </p>
  );
}
