import "./languageSwitch.css";
import { useEffect, useState } from "preact/hooks";
import { LANGUAGES, type Language, TRANSLATIONS } from "../../locales/languages";
import { chooseLanguage } from "../../locales/switching";
import { currentLanguage, t } from "../../locales/text";
import { Icon } from "../Icon";

const APOLOGY_MS = 8000;

/** The browser's own menu, laid unseen over a label that fits a phone's top bar. */
export function LanguageSwitch() {
  const [failed, setFailed] = useState(false);
  const language = currentLanguage();

  useEffect(() => {
    const timer = failed ? setTimeout(() => setFailed(false), APOLOGY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [failed]);

  function choose(wanted: Language) {
    setFailed(false);
    chooseLanguage(wanted).catch(() => setFailed(true));
  }

  return (
    <div class="language-switch">
      <select
        aria-label={t("language.label")}
        value={language}
        onChange={(event) => choose(event.currentTarget.value as Language)}
      >
        <Option language="en" />
        <optgroup label={t("language.modelMade")}>
          {TRANSLATIONS.map((translation) => (
            <Option key={translation} language={translation} />
          ))}
        </optgroup>
      </select>
      <span class="language-face" aria-hidden="true">
        <Icon name="globe" />
        <span class="language-name">{LANGUAGES[language].name}</span>
      </span>
      {failed && (
        <p class="note trouble" role="alert">
          {t("language.failed")}
        </p>
      )}
    </div>
  );
}

function Option({ language }: { language: Language }) {
  return (
    <option value={language} lang={language}>
      {LANGUAGES[language].name}
    </option>
  );
}
