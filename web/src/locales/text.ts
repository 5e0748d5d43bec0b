/** All of the app's words come through here, as ICU messages. */

import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChildren } from "preact";
import type { Failure } from "../api/failure";
import { classEnglish } from "./classEnglish";
import { LANGUAGES, type Language } from "./languages";
import type { soloEnglish } from "./soloEnglish";

type Files = typeof classEnglish & typeof soloEnglish;

export type Key = { [Feature in keyof Files]: keyof Files[Feature] }[keyof Files];

export type Messages = Partial<Record<Key, string>>;

const english: Messages = Object.assign({}, ...Object.values(classEnglish));

interface Speech {
  language: Language;
  messages: Messages;
  formats: Map<Key, IntlMessageFormat>;
}

/** A signal, so that whatever shows a word is drawn again in a new language, and keeps its state. */
const speech = signal<Speech>({ language: "en", messages: {}, formats: new Map() });

export function speak(language: Language, messages: Messages): void {
  speech.value = { language, messages, formats: new Map() };
}

export function addEnglish(files: Partial<Files>): void {
  Object.assign(english, ...Object.values(files));
}

export function spokenLanguage(): Language {
  return speech.value.language;
}

export function t(key: Key, values?: Record<string, string | number>): string {
  return String(formatOf(key).format(values));
}

/** For a message with elements in it, such as a name in its <bdi>. */
export function rich(key: Key, values: Record<string, ComponentChildren>): ComponentChildren {
  return formatOf(key).format<ComponentChildren>(values);
}

/** "A, B and C". */
export function listed(items: string[]): string {
  return new Intl.ListFormat(LANGUAGES[spokenLanguage()].locale).format(items);
}

/** Our word for something that the server names, or the server's own if it is newer than this page. */
export function wordFor(
  group: "colour" | "variant" | "game" | "board" | "problem" | "fileProblem",
  id: string,
  fallback = id,
): string {
  const key = `${group}.${id}`;
  return key in english ? t(key as Key) : fallback;
}

export function explain(failure: Failure): string {
  return wordFor("problem", failure.code, failure.message);
}

function formatOf(key: Key): IntlMessageFormat {
  const { language, messages, formats } = speech.value;
  const format =
    formats.get(key) ?? new IntlMessageFormat(messages[key] ?? english[key] ?? key, LANGUAGES[language].locale);
  formats.set(key, format);
  return format;
}
