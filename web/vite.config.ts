import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { artwork } from "./plugins/artwork.ts";

const python = fileURLToPath(new URL("../src/mazehall", import.meta.url));

export default defineConfig({
  base: "./",
  resolve: { alias: { "@py": python } },
  plugins: [artwork(python)],
  build: { outDir: `${python}/page`, emptyOutDir: true, assetsInlineLimit: 0, reportCompressedSize: false },
});
