import { KEY_PREFIX, salvaged } from "./stored";

/** One value kept in the browser. Where storage is blocked or full, it lasts as long as the page does. */
export class Slot<Value> {
  private unsaved: { value: Value } | undefined;

  constructor(
    private readonly storage: () => Pick<Storage, "getItem" | "setItem">,
    private readonly key: string,
    private readonly empty: Value,
    /** A stored value that isn't like this one is damaged, and reads as empty. */
    private readonly example: Value = empty,
  ) {}

  read(): Value {
    if (this.unsaved) {
      return this.unsaved.value;
    }
    try {
      return salvaged(this.example, JSON.parse(this.storage().getItem(this.key) ?? "null")) ?? this.empty;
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

export function browserSlot<Value>(name: string, empty: Value, example = empty): Slot<Value> {
  return new Slot(() => localStorage, KEY_PREFIX + name, empty, example);
}

export function tabSlot<Value>(name: string, empty: Value, example = empty): Slot<Value> {
  return new Slot(() => sessionStorage, KEY_PREFIX + name, empty, example);
}
