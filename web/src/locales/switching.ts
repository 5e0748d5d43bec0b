/** Fetches a language's files on demand, and switches the page to it. */

import * as v from "valibot";
import { withTimeout } from "../api/request";
import { inLocalStorage } from "../storage/storedValue";
import { classEnglish } from "./classEnglish";
import { firstSupported, LANGUAGES, type Language } from "./languages";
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
  const { soloEnglish } = await import("./soloEnglish");
  if (!features.includes("solo")) {
    addEnglish(soloEnglish);
    features = [...features, ...Object.keys(soloEnglish)];
    await switchTo(requested ?? currentLanguage()).catch(() => {});
  }
}

async function switchTo(language: Language): Promise<void> {
  requested = language;
  const addresses = features.flatMap((feature) => FILES[`./${language}/${feature}.json`] ?? []);
  const parts = await Promise.all(addresses.map(fetchMessages));
  if (requested === language) {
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
