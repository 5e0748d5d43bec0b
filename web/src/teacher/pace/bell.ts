/** The next moment at which a true clock in the teacher's time zone shows a time such as "14:35". */
export function nextTimeAt(time: string, now: Date): Date {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  const bell = new Date(now);
  bell.setHours(hours, minutes, 0, 0);
  if (bell <= now) {
    bell.setDate(bell.getDate() + 1);
  }
  return bell;
}
