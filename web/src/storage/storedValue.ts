import * as v from "valibot";

/** A release that changes a stored shape takes the next number, and reads the keys before it to carry them over. */
export const KEY_PREFIX = "kittycorner.v1.";

export const PassSchema = v.object({ code: v.string(), token: v.string() });

type Schema<Value> = v.GenericSchema<unknown, Value>;

/** One value kept in the browser. Where storage is blocked or full, it lasts as long as the page does. */
export class StoredValue<Value> {
  private unsaved: { value: Value } | undefined;

  constructor(
    private readonly storage: () => Pick<Storage, "getItem" | "setItem">,
    private readonly key: string,
    private readonly schema: Schema<Value>,
    /** What a missing or damaged value reads as. */
    private readonly empty: Value,
  ) {}

  read(): Value {
    if (this.unsaved) {
      return this.unsaved.value;
    }
    try {
      const stored = this.storage().getItem(this.key);
      return stored === null ? this.empty : v.parse(this.schema, JSON.parse(stored));
    } catch {
      return this.empty;
    }
  }

  write(value: Value): void {
    try {
      this.storage().setItem(this.key, JSON.stringify(value));
      this.unsaved = undefined;
    } catch {
      this.unsaved = { value };
    }
  }
}

export function inLocalStorage<Value>(name: string, schema: Schema<Value>, empty: NoInfer<Value>): StoredValue<Value> {
  return new StoredValue(() => localStorage, KEY_PREFIX + name, schema, empty);
}

export function inSessionStorage<Value>(
  name: string,
  schema: Schema<Value>,
  empty: NoInfer<Value>,
): StoredValue<Value> {
  return new StoredValue(() => sessionStorage, KEY_PREFIX + name, schema, empty);
}

/** A list that loses only its damaged items, since each may be somebody's only way back into a room. */
export function listOf<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.pipe(
    v.array(v.fallback(v.nullable(item), null)),
    v.transform((items) => items.filter((each) => each !== null)),
  );
}
