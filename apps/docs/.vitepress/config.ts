import { resolve } from "node:path";
import { defineConfig } from "vitepress";
import { sidebarOf } from "./sidebar.ts";

export default defineConfig({
  title: "Turnwise",
  description: "Learn a recognizer, a simulated caller and a dialogue manager from a dialogue system's logs",
  srcDir: "src",
  outDir: "dist",
  cacheDir: "node_modules/.cache/vitepress",
  head: [["link", { rel: "icon", href: "data:," }]],
  // Guides link to servers that the reader starts. Any other dead link fails the build.
  ignoreDeadLinks: "localhostLinks",
  themeConfig: {
    nav: [
      { text: "Manual", link: "/" },
      { text: "Playground", link: "/playground" },
    ],
    sidebar: sidebarOf(resolve(import.meta.dirname, "../src")),
    search: { provider: "local" },
  },
  vite: {
    resolve: { conditions: ["turnwise-source"] },
    // This Vite's esbuild is older than the workspace's tsconfig files, so it is told what it needs here.
    esbuild: { tsconfigRaw: "{}", jsx: "automatic", jsxImportSource: "preact" },
    build: { target: "es2022" },
    worker: { format: "es" },
  },
});
