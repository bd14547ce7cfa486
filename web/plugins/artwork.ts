/** Gives the page and the Python package the same icons and fonts. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { optimize } from "svgo";
import type { Plugin } from "vite";

const require = createRequire(import.meta.url);
const PDF_FONTS = {
  "Nunito-Regular.ttf": "@expo-google-fonts/nunito/400Regular/Nunito_400Regular.ttf",
  "Nunito-Bold.ttf": "@expo-google-fonts/nunito/700Bold/Nunito_700Bold.ttf",
  "DejaVuSans.ttf": "dejavu-fonts-ttf/ttf/DejaVuSans.ttf",
  "LICENSE-Nunito.txt": "@fontsource-variable/nunito/LICENSE",
  "LICENSE-YoungSerif.txt": "@fontsource/young-serif/LICENSE",
  "LICENSE-DejaVu.txt": "dejavu-fonts-ttf/LICENSE",
};

const shrunk = new Map<string, string>();

/** A tenth of a unit on a grid of 512 is finer than any screen or printer shows, and saves a third. */
function pathOf(body: string): string {
  if (!shrunk.has(body)) {
    const paths = [...body.matchAll(/ d="([^"]+)"/g)].map((found) => found[1]);
    // A path's first move is absolute however it is written, which joining must keep true.
    const joined = paths.map((path) => (path.startsWith("m") ? `M0 0${path}` : path)).join("");
    const plugins = [
      { name: "convertPathData" as const, params: { floatPrecision: 1, makeArcs: undefined } },
    ];
    shrunk.set(body, optimize(`<svg><path d="${joined}"/></svg>`, { plugins }).data.split('"')[1]);
  }
  return shrunk.get(body) as string;
}

/** The path data of each icon that a list names. */
function iconsOf(list: string): Record<string, string> {
  const { icons } = require("@iconify-json/game-icons/icons.json");
  const names = readFileSync(list, "utf8").split(/\s+/).filter(Boolean);
  return Object.fromEntries(
    names.map((name) => {
      if (!icons[name]) throw new Error(`${list} names an icon that does not exist: ${name}`);
      return [name, pathOf(icons[name].body)];
    }),
  );
}

export function artwork(python: string): Plugin {
  return {
    name: "artwork",
    enforce: "pre",
    load(id) {
      const [list, query] = id.split("?");
      if (query === "icons") return `export default ${JSON.stringify(iconsOf(list))}`;
      if (query !== "icon-files") return;
      const icons = iconsOf(list);
      // Assets are cached for good, so the folder is named by what it holds.
      const folder = `assets/icons-${createHash("sha256").update(JSON.stringify(icons)).digest("hex").slice(0, 8)}`;
      for (const [name, source] of Object.entries(icons)) {
        this.emitFile({ type: "asset", fileName: `${folder}/${name}.txt`, source });
      }
      return `export default ${JSON.stringify({ folder, names: Object.keys(icons) })}`;
    },
    generateBundle() {
      const lists = readdirSync(python, { recursive: true, encoding: "utf8" }).filter((path) =>
        path.endsWith("icons.txt"),
      );
      const all = Object.assign({}, ...lists.sort().map((list) => iconsOf(join(python, list))));
      this.emitFile({ type: "asset", fileName: "icons.json", source: JSON.stringify(all) });
      for (const [name, path] of Object.entries(PDF_FONTS)) {
        const source = readFileSync(new URL(`../node_modules/${path}`, import.meta.url));
        this.emitFile({ type: "asset", fileName: `fonts/${name}`, source });
      }
    },
  };
}
