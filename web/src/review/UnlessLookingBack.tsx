import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadText } from "../locales/switching";
import { lookingBack } from "../podium/LookBackButton";
import { useFocusOnChange } from "../ui/page/focus";
import { lazyPart } from "../ui/page/lazyScreen";
import type { LookBackProps } from "./LookBack";

const LookBack = lazyPart(async () => (await Promise.all([import("./LookBack"), loadText("review")]))[0].LookBack);

interface Props extends Pick<LookBackProps, "pass" | "people"> {
  /** Something more pressing is on, such as the next game. */
  interrupted?: boolean;
  children: ComponentChildren;
}

/** Shows its children, or in their place the review of one of this room's games, once "Look back" is pressed. */
export function UnlessLookingBack({ pass, people, interrupted = false, children }: Props) {
  const isOurs = () => lookingBack.value?.id.startsWith(`${pass.code}-`);
  const table = isOurs() && !interrupted ? lookingBack.value : undefined;
  function close() {
    if (isOurs()) {
      lookingBack.value = undefined;
    }
  }
  useLayoutEffect(() => close, [pass.code, interrupted]);
  useFocusOnChange(String(table?.id));
  return table ? <LookBack pass={pass} table={table} people={people} onClose={close} /> : children;
}
