import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { artwork } from "./plugins/artwork.ts";
import { headingFont } from "./plugins/headingFont.ts";
import { python as pythonInBrowser } from "./plugins/python.ts";
import { release } from "./plugins/release.ts";

const python = fileURLToPath(new URL("../src/mazehall", import.meta.url));

/** Every page needs these, and one file compresses better than twenty. */
const SHELL = /src[\\/](kit[\\/](Lazy|names|controls|toast)|connection[\\/]visits|app[\\/]progress)\.tsx?$/;

export default defineConfig({
  base: "./",
  resolve: { alias: { "@py": python } },
  plugins: [artwork(python), headingFont(), pythonInBrowser(python), release(`${python}/page`)],
  worker: { format: "es" },
  // The oldest browsers, as index.html and the manual name them.
  build: {
    target: ["chrome111", "safari16.4", "firefox121"],
    outDir: `${python}/page`,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: { codeSplitting: { groups: [{ name: "shell", test: SHELL }] } },
    },
  },
});
