/** Homework is played on the usual screens, at addresses below its own page. They then lead back to that page. */

import { Link } from "wouter-preact";
import { t } from "../locales/text";

/** Undefined on a screen that wasn't opened from homework. */
export function homeworkPage(): string | undefined {
  return /^\/homework\/\w+/.exec(location.pathname)?.[0];
}

export function BackToHomework({ look }: { look: string }) {
  return (
    <Link to={homeworkPage() ?? "/me"} class={`button ${look}`}>
      {t("profile.toHomework")}
    </Link>
  );
}
