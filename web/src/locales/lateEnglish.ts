/** The English files that a part of the app fetches for itself, with `loadText`. */

export const lateEnglish = {
  classes: () => import("./en/classes.json"),
  formats: () => import("./en/formats.json"),
  me: () => import("./en/me.json"),
  learn: () => import("./en/learn.json"),
  lessons: () => import("./en/lessons.json"),
  progress: () => import("./en/progress.json"),
  question: () => import("./en/question.json"),
  review: () => import("./en/review.json"),
};

export type LateFeature = keyof typeof lateEnglish;

export type LateFiles = { [Feature in LateFeature]: Awaited<ReturnType<(typeof lateEnglish)[Feature]>>["default"] };
