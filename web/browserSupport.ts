/** Stops the build if its CSS needs something that a browser in package.json's `browserslist` lacks. */

import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import browserslist from "browserslist";
import { type CssNode, parse, walk } from "css-tree";
import type { Plugin } from "vite";

const mdn: CompatData["css"] = createRequire(import.meta.url)("@mdn/browser-compat-data").css;

/** Features that some of those browsers lack, and why a page is still whole there. */
const HARMLESS = new Set([
  // They only polish: the browser's own colours, focus ring, scrolling or sizing remain.
  "accent-color",
  "cursor",
  ":focus-visible",
  "overscroll-behavior",
  "resize",
  "-webkit-tap-highlight-color",
  // A sheet of cards also fits inside the margins that Safari prints with.
  "@page",
  // Safari has no forced colours to adjust to.
  "forced-color-adjust",
  "forced-colors",
  // The build adds the -webkit- form.
  "appearance",
  "user-select",
  // It is used only inside @supports.
  "overflow: clip",
]);

/** MDN lists these units by family. */
const UNIT_FAMILIES: [RegExp, string][] = [
  [/^cq/, "container_query_length_units"],
  [/^[dsl]v/, "viewport_percentage_units_dynamic"],
];

const BROWSERS = browserslist().map((browser) => {
  const [name, version = ""] = browser.split(" ");
  return { name: (name === "ios_saf" ? "safari_ios" : name) as BrowserName, version: Number.parseFloat(version) };
});

/** How a part of a style sheet is written, and MDN's entry for it. */
function featureOf(node: CssNode, property = ""): [string, Identifier | undefined] | undefined {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, mdn["at-rules"][node.name]];
    case "Feature":
      return [node.name, mdn["at-rules"].media[node.name]];
    case "FeatureRange":
      return ["a range in a media query", mdn["at-rules"].media.range_syntax];
    case "NestingSelector":
      return ["&", mdn.selectors.nesting];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, mdn.selectors[node.name]];
    case "Declaration":
      return [node.property, mdn.properties[node.property]];
    case "Identifier":
      return [`${property}: ${node.name}`, mdn.properties[property]?.[node.name]];
    case "Function":
      return [`${node.name}()`, mdn.types[node.name] ?? mdn.types.color[node.name] ?? mdn.types.gradient[node.name]];
    case "Dimension":
      return [node.unit, mdn.types.length[UNIT_FAMILIES.find(([units]) => units.test(node.unit))?.[1] ?? node.unit]];
  }
}

function covers(support: SimpleSupportStatement, version: number): boolean {
  const added = Number.parseFloat(String(support.version_added).replace("≤", ""));
  const removed = Number.parseFloat(String(support.version_removed));
  return added <= version && !(removed <= version) && !support.flags && !support.prefix && !support.alternative_name;
}

export function unsupportedIn(css: string): string[] {
  const faults = new Set<string>();
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const [written = "", feature] = featureOf(node, this.declaration?.property) ?? [];
    const support = feature?.__compat?.support;
    const lacking =
      support &&
      BROWSERS.findLast(({ name, version }) => ![support[name] ?? []].flat().some((each) => covers(each, version)));
    if (lacking && !HARMLESS.has(written) && !HARMLESS.has(written.split(": ")[0])) {
      faults.add(`${lacking.name} ${lacking.version} lacks ${written}`);
    }
  });
  return [...faults];
}

export function browserSupport(): Plugin {
  return {
    name: "browser-support",
    writeBundle(_, bundle) {
      const faults = Object.values(bundle).flatMap((file) =>
        // docs.css is Swagger UI's own, on a page for programmers.
        file.type === "asset" && file.fileName.endsWith(".css") && !file.names.includes("docs.css")
          ? unsupportedIn(String(file.source)).map((fault) => `${file.fileName}: ${fault}`)
          : [],
      );
      if (faults.length > 0) {
        this.error(`Some of our browsers can't use this CSS:\n${faults.join("\n")}`);
      }
    },
  };
}
