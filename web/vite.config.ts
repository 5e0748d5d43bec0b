import { defineConfig } from "vitest/config";
import { browserSupport } from "./browserSupport";

export default defineConfig({
  plugins: [browserSupport()],
  build: {
    target: "safari15",
    outDir: "../services/kittycorner/gateway/site",
    emptyOutDir: true,
    // The Content-Security-Policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    // Swagger UI is large, but only /docs loads it.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rollupOptions: {
      input: { app: "index.html", console: "console.html", docs: "docs.html" },
      output: {
        // Every language's files have the same names, so the built ones begin with their language.
        assetFileNames: ({ originalFileNames: [source = ""] }) =>
          `assets/${/locales\/(\w+)\//.exec(source)?.[1].concat("-") ?? ""}[name]-[hash][extname]`,
      },
    },
  },
  test: { setupFiles: "vitest.setup.ts" },
  server: {
    proxy: {
      "/api/": { target: "http://127.0.0.1:8000", ws: true },
      "/openapi.json": "http://127.0.0.1:8000",
    },
  },
});
