/** All of the app's words come through here, as ICU messages. */

import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChildren } from "preact";
import type { Failure } from "../api/failure";
import cubes from "./cubes.en.json";
import main from "./en.json";
import games from "./games.en.json";
import home from "./home.en.json";
import { LANGUAGES, type Language } from "./languages";
import lesson from "./lesson.en.json";
import play from "./play.en.json";
import results from "./results.en.json";
import type { soloEnglish } from "./soloEnglish";

const classEnglish = { ...main, ...lesson, ...play, ...results, ...games, ...home, ...cubes };

export type Key = keyof typeof classEnglish | keyof typeof soloEnglish;

export type Messages = Partial<Record<Key, string>>;

const english: Messages = { ...classEnglish };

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

export function addEnglish(messages: Messages): void {
  Object.assign(english, messages);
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
