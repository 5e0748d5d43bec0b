import "./options.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales/text";
import { sound, wakeSpeaker } from "../commentary/sounds";
import { TableIcon } from "../TableIcon";
import { type Choices, choices, choose } from "./choices";

const SWITCHES = ["ownCornerNearest", "blinking", "sounds", "letterKeys"] as const;
const KEYS = [
  ["Tab", "tab"],
  ["← ↑ ↓ →", "arrows"],
  ["Enter", "enter"],
  ["R F", "reorient"],
  ["N", "next"],
  ["Esc", "escape"],
] as const;

interface Props {
  switches?: readonly (keyof Choices)[];
  keys?: ComponentChildren;
}

/** The child's own choices, and what the keys do. */
export function Options({ switches = SWITCHES, keys = <KeyList /> }: Props) {
  const [open, setOpen] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);

  // The panel covers the pieces, so it closes on any click or key outside it.
  useLayoutEffect(() => {
    if (!open) {
      return;
    }
    const leave = ({ target }: Event) => setOpen(frame.current?.contains(target as Node) ?? false);
    function closeOnEscape(event: KeyboardEvent) {
      if (event.key === "Escape") {
        event.stopPropagation();
        opener.current?.focus();
        setOpen(false);
      }
    }
    addEventListener("pointerdown", leave);
    addEventListener("keyup", leave);
    addEventListener("keydown", closeOnEscape, true);
    return () => {
      removeEventListener("pointerdown", leave);
      removeEventListener("keyup", leave);
      removeEventListener("keydown", closeOnEscape, true);
    };
  }, [open]);

  return (
    <div class="options" ref={frame}>
      <button type="button" class="button" ref={opener} aria-expanded={open} onClick={() => setOpen(!open)}>
        <TableIcon name="options" />
        {t("options.button")}
      </button>
      {open && (
        <div class="options-panel">
          {switches.map((name) => (
            <Switch key={name} name={name} />
          ))}
          <h3>{t("keys.title")}</h3>
          {keys}
        </div>
      )}
    </div>
  );
}

function Switch({ name }: { name: keyof Choices }) {
  function change(on: boolean) {
    choose(name, on);
    if (name === "sounds") {
      wakeSpeaker();
      sound("yourTurn");
    }
  }
  return (
    <label>
      <input type="checkbox" checked={choices.value[name]} onChange={(event) => change(event.currentTarget.checked)} />
      {t(`options.${name}`)}
    </label>
  );
}

export function KeyList(props: { rows?: (readonly [keys: string, meaning: string])[] }) {
  const rows = props.rows ?? KEYS.map(([keys, meaning]) => [keys, t(`keys.${meaning}`)] as const);
  return (
    <dl>
      {rows.map(([keys, meaning]) => (
        <div key={meaning}>
          <dt dir="ltr">
            {keys.split(" ").map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
