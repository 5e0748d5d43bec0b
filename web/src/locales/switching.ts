/** Fetches a language's files on demand, and switches the page to it. */

import * as v from "valibot";
import { withTimeout } from "../api/request";
import { inLocalStorage } from "../storage/storedValue";
import { classEnglish } from "./classEnglish";
import { firstSupported, LANGUAGES, type Language } from "./languages";
import { type LateFeature, lateEnglish } from "./lateEnglish";
import { addEnglish, currentLanguage, type Messages, setLanguage } from "./text";

// Fetched rather than imported, because a browser never tries a failed import again.
const FILES = import.meta.glob<string>(["./*/*.json", "!./en/*"], {
  query: "?url",
  import: "default",
  eager: true,
});

const chosen = inLocalStorage("language", v.string(), "");
let requested: Language | undefined;
let features = Object.keys(classEnglish);

/** If the words can't be fetched, English is better than an empty page. */
export function startLanguage(): Promise<void> {
  return switchTo(firstSupported([chosen.read(), ...navigator.languages])).catch(() => {});
}

export async function chooseLanguage(language: Language): Promise<void> {
  chosen.write(language);
  await switchTo(language);
}

/** Children in class never need the words of the screens outside it. */
export async function loadSoloText(): Promise<void> {
  await addFeatures((await import("./soloEnglish")).soloEnglish);
}

export async function loadText(...wanted: LateFeature[]): Promise<void> {
  const files = await Promise.all(wanted.map(async (feature) => [feature, (await lateEnglish[feature]()).default]));
  await addFeatures(Object.fromEntries(files));
}

async function addFeatures(english: Parameters<typeof addEnglish>[0]): Promise<void> {
  const added = Object.keys(english).filter((feature) => !features.includes(feature));
  if (added.length > 0) {
    addEnglish(english);
    features = [...features, ...added];
    await switchTo(requested ?? currentLanguage()).catch(() => {});
  }
}

async function switchTo(language: Language): Promise<void> {
  requested = language;
  const fetched = features;
  const addresses = fetched.flatMap((feature) => FILES[`./${language}/${feature}.json`] ?? []);
  const parts = await Promise.all(addresses.map(fetchMessages));
  // A later call has taken over if either has changed.
  if (requested === language && features === fetched) {
    document.documentElement.lang = language;
    document.documentElement.dir = LANGUAGES[language].direction;
    setLanguage(language, Object.assign({}, ...parts));
  }
}

function fetchMessages(address: string): Promise<Messages> {
  return withTimeout(async (signal) => {
    const response = await fetch(address, { signal });
    return response.ok ? response.json() : Promise.reject(response);
  });
}
