/** The profile that this device holds, if any. None is made until a game needs one. */

import { batch, signal } from "@preact/signals";
import { Failure } from "../../api/failure";
import { played } from "../../memory/played";
import { browserSlot } from "../../memory/slot";
import { type ProfileKeys, type ProfileView, profiles } from "./routes";

interface Held extends ProfileKeys {
  /** Its owner says that they have the code somewhere. */
  noted: boolean;
}

const FOR_A_PROFILE = ["rated", "tour", "challenge"];
const slot = browserSlot<Held | null>("profile", null, { token: "", recovery_code: "", noted: false });

export const held = signal(slot.read());
export const profileView = signal<ProfileView | undefined>(undefined);
/** Why the profile can't be shown: an outage, or that it is gone. */
export const profileTrouble = signal<Failure | undefined>(undefined);

let latestRefresh = 0;

// Another tab may put the profile away, or make one.
addEventListener("storage", () => {
  const stored = slot.read();
  if (stored?.token !== held.value?.token) {
    show(stored);
  }
});

/** Never fails: what went wrong is left in `profileTrouble`. */
export async function refreshProfile(): Promise<void> {
  const [keys, refresh] = [held.value, ++latestRefresh];
  const answer = keys && (await profiles.view(keys.token).catch(Failure.from));
  if (!keys || !answer || refresh !== latestRefresh || keys.token !== held.value?.token) {
    return;
  }
  if (!(answer instanceof Failure)) {
    profileView.value = answer;
    profileTrouble.value = undefined;
  } else if (answer.code === "unknown_profile") {
    await renew(keys, answer);
  } else {
    profileTrouble.value = answer;
  }
}

export async function withProfile<Answer>(act: (token: string) => Promise<Answer>): Promise<Answer> {
  const { token } = held.value ?? hold({ ...(await profiles.open()), noted: false });
  try {
    return await act(token);
  } finally {
    await refreshProfile();
  }
}

export function takeOver(keys: ProfileKeys): void {
  putAway();
  hold({ ...keys, noted: true });
}

export function noteCode(): void {
  if (held.value) {
    held.value = { ...held.value, noted: true };
    slot.write(held.value);
  }
}

/** The next child at this device mustn't be able to finish, or lose, one of its games either. */
export function putAway(): void {
  for (const game of played.all().filter(({ purpose }) => FOR_A_PROFILE.includes(purpose))) {
    played.forget(game.tableId);
  }
  slot.write(null);
  show(null);
}

/** A token stops working when the server's secret key changes, but the code doesn't. */
async function renew(keys: Held, refusal: Failure): Promise<void> {
  const renewed = await profiles.recover(keys.recovery_code).catch(Failure.from);
  if (keys.token !== held.value?.token) {
    return;
  }
  if (!(renewed instanceof Failure)) {
    hold({ ...keys, ...renewed });
  } else if (renewed.code === "wrong_recovery_code") {
    putAway();
    profileTrouble.value = refusal;
  } else {
    profileTrouble.value = renewed;
  }
}

function hold(keys: Held): Held {
  slot.write(keys);
  show(keys);
  return keys;
}

function show(keys: Held | null): void {
  batch(() => {
    held.value = keys;
    profileView.value = undefined;
    profileTrouble.value = undefined;
  });
}
