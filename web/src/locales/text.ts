/** All of the app's words come through here, as ICU messages. */

import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChildren } from "preact";
import type { Failure } from "../api/failure";
import { classEnglish } from "./classEnglish";
import { LANGUAGES, type Language } from "./languages";
import type { LateFiles } from "./lateEnglish";
import type { soloEnglish } from "./soloEnglish";

type Files = typeof classEnglish & typeof soloEnglish & LateFiles;

export type MessageKey = { [Feature in keyof Files]: keyof Files[Feature] }[keyof Files];

export type Messages = Partial<Record<MessageKey, string>>;

const english: Messages = Object.assign({}, ...Object.values(classEnglish));

interface Translation {
  language: Language;
  messages: Messages;
  formats: Map<MessageKey, IntlMessageFormat>;
}

/** A signal, so that whatever shows a word is drawn again in a new language, and keeps its state. */
const translation = signal<Translation>({ language: "en", messages: {}, formats: new Map() });

export function setLanguage(language: Language, messages: Messages): void {
  translation.value = { language, messages, formats: new Map() };
}

export function addEnglish(files: Partial<Files>): void {
  Object.assign(english, ...Object.values(files));
}

export function currentLanguage(): Language {
  return translation.value.language;
}

export function t(key: MessageKey, values?: Record<string, string | number>): string {
  return String(formatOf(key).format(values));
}

/** For a message with elements in it, such as a name in its <bdi>. */
export function rich(key: MessageKey, values: Record<string, ComponentChildren>): ComponentChildren {
  return formatOf(key).format<ComponentChildren>(values);
}

/** "A, B and C". */
export function listed(items: string[]): string {
  return new Intl.ListFormat(LANGUAGES[currentLanguage()].locale).format(items);
}

/** Our word for something that the server names, or the server's own if it is newer than this page. */
export function wordFor(
  group: "colour" | "variant" | "game" | "board" | "problem" | "fileProblem",
  id: string,
  fallback = id,
): string {
  const key = `${group}.${id}`;
  return key in english ? t(key as MessageKey) : fallback;
}

export function explain(failure: Failure): string {
  return wordFor("problem", failure.code, failure.message);
}

function formatOf(key: MessageKey): IntlMessageFormat {
  const { language, messages, formats } = translation.value;
  const format =
    formats.get(key) ?? new IntlMessageFormat(messages[key] ?? english[key] ?? key, LANGUAGES[language].locale);
  formats.set(key, format);
  return format;
}
