/** Deadlines are counted by the server's clock, because a school laptop's can be minutes out. */

let serverAheadMs = 0;

export function setServerTime(now: string): void {
  serverAheadMs = Date.parse(now) - Date.now();
}

export function serverNow(): Date {
  return new Date(Date.now() + serverAheadMs);
}

export function secondsUntil(deadline: string): number {
  return Math.max(0, Math.ceil((Date.parse(deadline) - Date.now() - serverAheadMs) / 1000));
}
