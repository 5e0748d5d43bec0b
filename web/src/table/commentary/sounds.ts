/** A few soft notes, made in the browser so that there is nothing to download. */

import { choices } from "../tools/choices";

const TUNES_HZ = {
  placed: [330],
  yourTurn: [523, 784],
  refused: [220, 175],
  hurry: [880, 880, 880],
  over: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.13;
const LOUDNESS = 0.15;
const SILENCE = 0.001;

export type Tune = keyof typeof TUNES_HZ;

let speaker: AudioContext | undefined;

/** Safari lets sound start only from inside a tap or a key press. */
export function wakeSpeaker(): void {
  if (choices.peek().sounds) {
    speaker ??= new AudioContext();
    speaker.resume().catch(() => {});
  }
}

export function sound(tune: Tune): void {
  if (!speaker || !choices.peek().sounds) {
    return;
  }
  for (const [index, frequency] of TUNES_HZ[tune].entries()) {
    const start = speaker.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const note = new OscillatorNode(speaker, { type: "triangle", frequency });
    const fade = new GainNode(speaker);
    fade.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(SILENCE, end);
    note.connect(fade).connect(speaker.destination);
    note.start(start);
    note.stop(end);
  }
}
