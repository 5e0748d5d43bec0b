/**
 * An ARIA live region. It is outside the app's tree, so that a game's last announcement survives the table's removal.
 */

import "./liveRegion.css";

const KEEP_MS = 20_000;

// A live region has to be in the page before anything is put into it.
const log = document.body.appendChild(document.createElement("div"));
log.className = "voice visually-hidden";
log.setAttribute("role", "log");
log.setAttribute("aria-live", "polite");

export function say(words: string): void {
  const line = log.appendChild(document.createElement("p"));
  line.textContent = words;
  setTimeout(() => line.remove(), KEEP_MS);
}
