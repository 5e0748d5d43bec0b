/** Codes and keys are Latin letters, whatever the keyboard is set to. */

type Pressed = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey">;

/** The letter in this key's place on a US keyboard, if the key would otherwise type something that no code has. */
export function letterByPosition({ key, code, ctrlKey, metaKey, altKey }: Pressed): string | undefined {
  // Leave a Latin layout's letters alone, wherever they are, and named keys such as an input method's "Process".
  const isLatin = /^\p{Script=Latin}/u.test(key);
  const isAzertyComma = code === "KeyM" && /^[,?]$/.test(key);
  return ctrlKey || metaKey || altKey || isLatin || isAzertyComma ? undefined : /^Key([A-Z])$/.exec(code)?.[1];
}

/** For an input's `onKeyDown`. Pasting and on-screen keyboards press no physical key, so they are left alone. */
export function typeByPosition(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  const letter = event.isComposing ? undefined : letterByPosition(event);
  if (letter) {
    const field = event.currentTarget;
    event.preventDefault();
    field.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
