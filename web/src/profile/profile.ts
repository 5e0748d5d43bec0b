/**
 * The profile in use on this device, if any, and those that are set aside on it. None is made until a game needs one.
 * While a pupil is signed in, their own is in use, and the device's are left alone.
 */

import { batch, computed, signal } from "@preact/signals";
import { Failure } from "../api/failure";
import { changeVisit } from "../solo/visit";
import { countsForAProfile, played } from "../storage/played";
import { pupil } from "../storage/pupil";
import { type HeldProfile, tokens } from "../storage/tokens";
import { type ProfileKeys, type ProfileView, profiles } from "./endpoints";

const CATS = ["blue", "yellow", "red", "green", "purple", "orange"];

export const held = computed(() => (pupil.token() ? null : tokens.profile()));
export const profileToken = computed(() => pupil.token() ?? held.value?.token);
/** Other people's profiles, latest first. They are never dropped, since this may be the only copy. */
export const setAside = computed(() => tokens.profilesAside());
/** Empty while no profile is in use. */
export const heldId = computed(() => idIn(profileToken.value));
export const profileView = signal<ProfileView | undefined>(undefined);
/** Why the profile can't be shown: an outage, or that it is gone. */
export const profileFailure = signal<Failure | undefined>(undefined);

let refreshesSent = 0;
let latestAnswered = 0;

heldId.subscribe(() => {
  profileView.value = undefined;
  profileFailure.value = undefined;
});

export function onThisDevice(): HeldProfile[] {
  return held.value ? [held.value, ...setAside.value] : setAside.value;
}

/** A profile has no name, so a cat's colour helps its owner to pick it out. */
export function catOf(keys: ProfileKeys): string {
  return CATS[[...idOf(keys)].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % CATS.length] ?? "grey";
}

/** Never fails: what went wrong is left in `profileFailure`. */
export async function refreshProfile(): Promise<void> {
  const [token, refresh] = [profileToken.value, ++refreshesSent];
  const answer = token && (await profiles.view(token).catch(Failure.from));
  if (!answer || refresh < latestAnswered || token !== profileToken.value) {
    return;
  }
  latestAnswered = refresh;
  if (!(answer instanceof Failure)) {
    if (answer.version !== profileView.value?.version) {
      profileView.value = answer;
    }
    profileFailure.value = undefined;
  } else if (answer.code === "card_ended") {
    pupil.signOut();
  } else if (answer.code === "unknown_profile" && held.value) {
    await renew(held.value, answer);
  } else {
    profileFailure.value = answer;
  }
}

export async function withProfile<Answer>(act: (token: string) => Promise<Answer>): Promise<Answer> {
  const token = pupil.token() ?? (await claimOrOpen());
  try {
    return await act(token);
  } finally {
    await refreshProfile();
  }
}

async function claimOrOpen(): Promise<string> {
  const keys = held.value ?? { ...(await profiles.open()), noted: false };
  claim(keys);
  return keys.token;
}

/** Makes this the current person's profile. Any other that was in use is set aside, with its games. */
export function claim(keys: HeldProfile): void {
  const others = onThisDevice().filter((other) => idOf(other) !== idOf(keys));
  switchTo({ ...keys, usedAt: Date.now() }, others);
}

/** None of the device's profiles is this person's. */
export function disclaim(): void {
  switchTo(null, onThisDevice());
}

export function noteCode(): void {
  if (held.value) {
    tokens.holdProfiles({ ...held.value, noted: true });
  }
}

/** Forgets this profile, and its cookie. Another tab may have set it aside while its owner was being asked. */
export function putAway(keys: ProfileKeys): void {
  const others = setAside.value.filter((other) => idOf(other) !== idOf(keys));
  if (heldId.value === idOf(keys)) {
    switchTo(null, others);
  } else {
    tokens.holdProfiles(held.value, others);
  }
}

/** Gets a new token with the recovery code, since a token stops working when the server's secret key changes. */
async function renew(keys: HeldProfile, refusal: Failure): Promise<void> {
  const renewed = await profiles.recover(keys.recovery_code).catch(Failure.from);
  if (keys.token !== held.value?.token) {
    return;
  }
  if (!(renewed instanceof Failure)) {
    tokens.holdProfiles({ ...keys, ...renewed });
  } else if (renewed.code === "wrong_recovery_code") {
    putAway(keys);
    profileFailure.value = refusal;
  } else {
    profileFailure.value = renewed;
  }
}

function switchTo(inUse: HeldProfile | null, aside: HeldProfile[]): void {
  // The next child at this device mustn't be able to open one of the last one's games either.
  if (heldId.value !== idOf(inUse)) {
    for (const game of played.all().filter(countsForAProfile)) {
      played.forget(game.tableId);
    }
  }
  batch(() => {
    tokens.holdProfiles(inUse, aside);
    changeVisit({ profile: idOf(inUse) });
  });
}

function idOf(keys: ProfileKeys | null): string {
  return idIn(keys?.token);
}

/** A profile's token and a pupil's both have the id as their second part. */
function idIn(token: string | undefined): string {
  return token?.split(".")[1] ?? "";
}
