/** Days such as "2027-03-01". They have no time zone, so they are read in the browser's own. */

const WEEK = 7;

/** For showing. `Date.parse` alone would give midnight in UTC, which in America is the day before. */
export function noonOf(day: string): number {
  return Date.parse(`${day}T12:00`);
}

export function dayOf(at: Date): string {
  const twoDigits = (part: number) => String(part).padStart(2, "0");
  return `${at.getFullYear()}-${twoDigits(at.getMonth() + 1)}-${twoDigits(at.getDate())}`;
}

export function today(): string {
  return dayOf(new Date());
}

export function inAWeek(): string {
  const at = new Date();
  at.setDate(at.getDate() + WEEK);
  return dayOf(at);
}
