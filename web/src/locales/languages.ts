/** The app's languages, and which of them a browser prefers. */

export const LANGUAGES = {
  en: { name: "English", direction: "ltr", locale: "en" },
  es: { name: "Español", direction: "ltr", locale: "es" },
  // Browsers disagree on Arabic's digits, and the projector's numbers must match the children's.
  ar: { name: "العربية", direction: "rtl", locale: "ar-u-nu-latn" },
} as const;

export type Language = keyof typeof LANGUAGES;

export const TRANSLATIONS = Object.keys(LANGUAGES).filter((tag) => tag !== "en") as Exclude<Language, "en">[];

/** The first of these language tags that the app has, ignoring the region. */
export function firstSupported(tags: readonly string[]): Language {
  const wanted = tags.map((tag) => tag.toLowerCase().replace(/-.*/, ""));
  return wanted.find((tag): tag is Language => Object.keys(LANGUAGES).includes(tag)) ?? "en";
}
