import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { unsupportedIn } from "./browserSupport";
import site from "./vite.config";

test.each([
  [":dir", "a:dir(rtl) { color: red }"],
  [":has", "a:has(b) { color: red }"],
  ["@container", "@container (min-width: 1px) { a { color: red } }"],
  ["cqmin", "a { width: 3cqmin }"],
  ["dvh", "a { height: 100dvh }"],
  ["color-mix", "a { color: color-mix(in srgb, red, blue) }"],
  [":backdrop", "dialog::backdrop { color: red }"],
  ["anywhere", "a { overflow-wrap: anywhere }"],
  ["range", "@media (width > 1px) { a { color: red } }"],
  ["&", "a { & b { color: red } }"],
  ["text-wrap", "a { text-wrap: balance }"],
  ["subgrid", "a { grid-template-columns: subgrid }"],
])("%s is refused, since Safari 15 lacks it", (feature, css) => {
  expect(unsupportedIn(css).join()).toContain(feature);
});

test("a build with the site's plugins fails on such CSS, and on no other", { timeout: 60_000 }, async () => {
  const root = await mkdtemp(join(tmpdir(), "kittycorner-"));
  onTestFinished(() => rm(root, { recursive: true }));
  await writeFile(join(root, "index.html"), '<link rel="stylesheet" href="/page.css">');
  async function buildWith(css: string) {
    await writeFile(join(root, "page.css"), css);
    await build({ root, configFile: false, logLevel: "silent", plugins: site.plugins });
  }
  await buildWith('[dir="rtl"] a { inset-inline: 0 }');
  await expect(buildWith("a:dir(rtl) { inset-inline: 0 }")).rejects.toThrow("safari 15 lacks :dir");
});
