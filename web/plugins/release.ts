/** Names this build, lists the files that it needs with no network, and builds its service worker. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "vite";

const WORKER = fileURLToPath(new URL("../src/app/serviceWorker.ts", import.meta.url));

export function release(page: string): Plugin {
  return {
    name: "release",
    async writeBundle() {
      const names = readdirSync(page, { recursive: true, encoding: "utf8" })
        .map((path) => path.replaceAll("\\", "/"))
        .filter((name) => /^(assets\/.*\.(?!gz$)\w+|icon-.*\.png|manifest\.webmanifest)$/.test(name))
        .sort();
      const files = names.map((name) => readFileSync(join(page, name)));
      const html = readFileSync(join(page, "index.html"), "utf8");
      const id = createHash("sha256")
        .update(html + names.join())
        .digest("hex")
        .slice(0, 8);
      const sizes = Object.fromEntries(names.map((name, place) => [name, files[place].length]));
      writeFileSync(join(page, `assets/release-${id}.json`), JSON.stringify(sizes));

      const bytes = files.reduce((sum, file) => sum + gzipSync(file, { level: 4 }).length, 0);
      const named = `<html data-release="${id}" data-megabytes="${Math.round(bytes / 1e6)}"`;
      writeFileSync(join(page, "index.html"), html.replace("<html", named));
      await build({
        configFile: false,
        logLevel: "warn",
        publicDir: false,
        define: { RELEASE: JSON.stringify(id) },
        build: {
          lib: { entry: WORKER, formats: ["iife"], name: "worker", fileName: () => "sw.js" },
          outDir: page,
          emptyOutDir: false,
        },
      });
    },
  };
}
