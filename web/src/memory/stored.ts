/** What this release keeps in the browser, and how it tells that from anything else. */

/** A release that changes a stored shape takes the next number, and reads the keys before it to carry them over. */
export const KEY_PREFIX = "kittycorner.v1.";

/**
 * Whether a value has the example's types. It may have more fields, and the example's `null` stands for anything.
 * A list with one item stands for any number of them, and a longer one for just so many.
 */
export function isLike<Value>(example: Value, value: unknown): value is Value {
  if (example === null) {
    return true;
  }
  if (Array.isArray(example)) {
    const counted = Array.isArray(value) && (example.length < 2 || value.length === example.length);
    return counted && value.every((item) => isLike(example[0], item));
  }
  if (typeof example !== "object" || typeof value !== "object") {
    return typeof value === typeof example;
  }
  return value !== null && Object.entries(example).every(([name, field]) => isLike(field, Reflect.get(value, name)));
}

/** A list loses only its damaged items, since each may be somebody's only way back into a room. */
export function salvaged<Value>(example: Value, value: unknown): Value | undefined {
  const isList = Array.isArray(example) && Array.isArray(value);
  const kept = isList ? value.filter((item) => isLike(example[0], item)) : value;
  return isLike(example, kept) ? kept : undefined;
}

export const A_PASS = { code: "", token: "" };
