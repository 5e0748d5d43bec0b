/**
 * Keeps the page live while a browser translates it. Importing this module installs a hook on Preact.
 *
 * Chrome's translator replaces text nodes with <font> elements. Preact goes on updating, moving and removing the
 * nodes that it made, so the page would freeze. With this hook Preact holds only elements, and writes changed text
 * through `textContent`. That discards the old translation, and the translator then translates the new text.
 */

import { Signal } from "@preact/signals";
import { type ComponentChildren, h, options, type VNode } from "preact";

/** A name goes in <bdi>, a code in <code> and a key in <kbd>. A `translate` prop overrides this. */
const VERBATIM = new Set(["bdi", "code", "kbd"]);
/** The translator leaves these alone, and Preact can't set `textContent` in SVG. */
const SVG_TEXT = new Set(["text", "tspan", "title", "desc"]);
const NUMBER = /^\P{L}*\d\P{L}*$/u;
/** With the capital, Preact sets an attribute. The `translate` property is a boolean that it can't unset. */
const NOT_TRANSLATED = { Translate: "no" };
/**
 * Blank text has no box, or it would be an item of a flex or grid container. Chromium drops a boxless space that is
 * added to a page already drawn, unless line breaks in it are preserved.
 */
const BLANK = { display: "contents", whiteSpaceCollapse: "preserve-breaks" };

type Props = { children?: ComponentChildren; lang?: string; translate?: boolean };

const previousHook = options.vnode;
options.vnode = (vnode) => {
  if (vnode.type === null) {
    wrapText(vnode);
  } else if (typeof vnode.type === "string") {
    vnode.props = propsOf(vnode.type, vnode.props) as VNode["props"];
  }
  previousHook?.(vnode);
};

/** Text among elements gets an element of its own: <font>, which is inline and which no style sheet selects. */
function wrapText(vnode: VNode): void {
  const text = String(vnode.props);
  const props = text.trim() ? asContent(text) : { textContent: text, style: BLANK };
  Object.assign(vnode, { type: "font", props });
}

function propsOf(tag: string, { children, translate, ...props }: Props): object {
  // A <bdi> with a language holds a sentence in that language, not a name.
  const own = (translate ?? (!VERBATIM.has(tag) || props.lang)) ? props : { ...props, ...NOT_TRANSLATED };
  const parts = joinText(Array.isArray(children) ? children : [children]);
  const [text, ...others] = parts.filter((part) => !isHole(part));
  if (typeof text !== "string" || others.length > 0) {
    return { ...own, children: parts };
  }
  return SVG_TEXT.has(tag) ? { ...own, children: textNode(text) } : { ...own, ...asContent(text) };
}

function asContent(text: string): object {
  return { textContent: text, ...(NUMBER.test(text) && NOT_TRANSLATED) };
}

/** Joins neighbouring strings, so that a sentence stays whole. Holes keep every other child at its index. */
function joinText(children: ComponentChildren[]): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  let run: number | undefined;
  for (const child of children.map((each) => (each instanceof Signal ? each.value : each))) {
    if (typeof child !== "string" && typeof child !== "number") {
      run = isHole(child) ? run : undefined;
      parts.push(child);
    } else if (run === undefined) {
      run = parts.push(String(child)) - 1;
    } else {
      parts[run] += String(child);
      parts.push(null);
    }
  }
  return parts;
}

function isHole(child: ComponentChildren): boolean {
  return child === null || child === undefined || typeof child === "boolean";
}

/** A text vnode made ahead of time, which Preact doesn't pass through the hook again. */
function textNode(text: string): VNode {
  return Object.assign(h("tspan", null), { type: null, props: text });
}
