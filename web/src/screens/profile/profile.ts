/** The profile in use on this device, if any, and those that are set aside on it. None is made until a game needs one. */

import { batch, signal } from "@preact/signals";
import { Failure } from "../../api/failure";
import { played } from "../../memory/played";
import { browserSlot } from "../../memory/slot";
import { changeVisit } from "../solo/visit";
import { type ProfileKeys, type ProfileView, profiles } from "./routes";

interface Held extends ProfileKeys {
  /** Its owner says that they have the code somewhere. */
  noted: boolean;
  usedAt?: number;
}

const FOR_A_PROFILE = ["rated", "tour", "challenge"];
const CATS = ["blue", "yellow", "red", "green", "purple", "orange"];
const A_PROFILE: Held = { token: "", recovery_code: "", noted: false };
const slot = browserSlot<Held | null>("profile", null, A_PROFILE);
const asideSlot = browserSlot<Held[]>("profile.aside", [], [A_PROFILE]);

export const held = signal(slot.read());
/** Other people's, latest first. Forgetting one here could lose it for good. */
export const setAside = signal(asideSlot.read());
export const profileView = signal<ProfileView | undefined>(undefined);
/** Why the profile can't be shown: an outage, or that it is gone. */
export const profileTrouble = signal<Failure | undefined>(undefined);

let refreshesSent = 0;
let latestAnswered = 0;

// Another tab may put the profile away, or make one.
addEventListener("storage", show);

export function onThisDevice(): Held[] {
  return held.value ? [held.value, ...setAside.value] : setAside.value;
}

/** A profile has no name, so a cat's colour helps its owner to pick it out. */
export function catOf({ token }: ProfileKeys): string {
  return CATS[[...token].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % CATS.length] ?? "grey";
}

/** Never fails: what went wrong is left in `profileTrouble`. */
export async function refreshProfile(): Promise<void> {
  const [keys, refresh] = [held.value, ++refreshesSent];
  const answer = keys && (await profiles.view(keys.token).catch(Failure.from));
  if (!keys || !answer || refresh < latestAnswered || keys.token !== held.value?.token) {
    return;
  }
  latestAnswered = refresh;
  if (!(answer instanceof Failure)) {
    if (answer.version !== profileView.value?.version) {
      profileView.value = answer;
    }
    profileTrouble.value = undefined;
  } else if (answer.code === "unknown_profile") {
    await renew(keys, answer);
  } else {
    profileTrouble.value = answer;
  }
}

export async function withProfile<Answer>(act: (token: string) => Promise<Answer>): Promise<Answer> {
  const keys = held.value ?? { ...(await profiles.open()), noted: false };
  claim(keys);
  try {
    return await act(keys.token);
  } finally {
    await refreshProfile();
  }
}

/** This profile is that of the person at the device. Any other that was in use is set aside, with its games. */
export function claim(keys: Held): void {
  const others = onThisDevice().filter(({ recovery_code }) => recovery_code !== keys.recovery_code);
  batch(() => {
    store({ ...keys, usedAt: Date.now() }, others);
    changeVisit({ profileSettled: true });
  });
}

/** None of the device's profiles is this person's. Those whose codes are written down are put away. */
export function disclaim(): void {
  const unnoted = onThisDevice().filter(({ noted }) => !noted);
  batch(() => {
    store(null, unnoted);
    changeVisit({ profileSettled: true });
  });
}

export function noteCode(): void {
  if (held.value) {
    store({ ...held.value, noted: true }, setAside.value);
  }
}

/** Forgets this profile. Another tab may have set it aside while its owner was being asked. */
export function putAway({ recovery_code }: ProfileKeys): void {
  const isOther = (keys: Held) => keys.recovery_code !== recovery_code;
  store(held.value && isOther(held.value) ? held.value : null, setAside.value.filter(isOther));
}

/** A token stops working when the server's secret key changes, but the code doesn't. */
async function renew(keys: Held, refusal: Failure): Promise<void> {
  const renewed = await profiles.recover(keys.recovery_code).catch(Failure.from);
  if (keys.token !== held.value?.token) {
    return;
  }
  if (!(renewed instanceof Failure)) {
    store({ ...keys, ...renewed }, setAside.value);
  } else if (renewed.code === "wrong_recovery_code") {
    putAway(keys);
    profileTrouble.value = refusal;
  } else {
    profileTrouble.value = renewed;
  }
}

function store(inUse: Held | null, aside: Held[]): void {
  // The next child at this device mustn't be able to open one of the last one's games either.
  if (held.value && held.value.recovery_code !== inUse?.recovery_code) {
    for (const game of played.all().filter(({ purpose }) => FOR_A_PROFILE.includes(purpose))) {
      played.forget(game.tableId);
    }
  }
  asideSlot.write(aside);
  slot.write(inUse);
  show();
}

function show(): void {
  const keys = slot.read();
  batch(() => {
    if (keys?.token !== held.value?.token) {
      profileView.value = undefined;
      profileTrouble.value = undefined;
    }
    held.value = keys;
    setAside.value = asideSlot.read();
  });
}
