/** Puts Python and the rules among the page's files, for play with no server. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { loadPyodide } from "pyodide";
import type { Plugin } from "vite";

type Files = Record<string, Uint8Array>;

const MODULES = fileURLToPath(new URL("../node_modules", import.meta.url));
/** Some web hosts do not know that `.mjs` is a script. */
const PYODIDE = {
  "loader.js": "pyodide.mjs",
  "interpreter.js": "pyodide.asm.mjs",
  "pyodide.asm.wasm": "pyodide.asm.wasm",
  "pyodide-lock.json": "pyodide-lock.json",
};
const NOT_FOR_BROWSERS = /^page\/|^(cli|lab|printing|server|workshop)\/.*\.py$/;

const COMPILE_WHAT_IS_LOADED = `
import py_compile, sys, zipfile

(library,) = (path for path in sys.path if path.endswith(".zip"))
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
with zipfile.ZipFile(library) as old, zipfile.ZipFile("/new.zip", "w", zipfile.ZIP_DEFLATED) as new:
    for entry in old.infolist():
        data, place = old.read(entry), f"{library}/{entry.filename}"
        if place in loaded:
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile(old.extract(entry, "/tmp"), "/one.pyc", place, True, 0, unchecked)
            entry.filename, data = f"{entry.filename}c", open("/one.pyc", "rb").read()
        new.writestr(entry, data)
`;

/** Python spends most of its start compiling the same modules of its library, so that is done here, once. */
async function compiledLibrary() {
  const file = join(MODULES, "pyodide/compiled_stdlib.zip");
  if (!existsSync(file)) {
    const python = await loadPyodide();
    python.runPython(COMPILE_WHAT_IS_LOADED);
    writeFileSync(file, python.FS.readFile("/new.zip"));
  }
  return readFileSync(file);
}

async function pyodide(): Promise<Files> {
  const read = (name: string) => readFileSync(join(MODULES, "pyodide", name));
  const files = Object.entries(PYODIDE).map(([name, source]) => [name, read(source)]);
  return { ...Object.fromEntries(files), "python_stdlib.zip": await compiledLibrary() };
}

function rules(python: string): Files {
  const files: Files = {};
  for (const wheel of readdirSync(join(MODULES, ".wheels")))
    Object.assign(files, unzipSync(readFileSync(join(MODULES, ".wheels", wheel))));
  for (const path of readdirSync(python, { recursive: true, encoding: "utf8" }).sort()) {
    const name = path.replaceAll("\\", "/");
    if (/\.(py|json|toml|txt)$/.test(name) && !NOT_FOR_BROWSERS.test(name))
      files[`mazehall/${name}`] = readFileSync(join(python, path));
  }
  // A fixed date keeps the hash the same while the files are.
  return { "rules.zip": zipSync(files, { mtime: "2000-01-01T12:00" }) };
}

export function python(folder: string): Plugin {
  return {
    name: "python",
    resolveId: (id) => (id === "virtual:python" ? `\0${id}` : undefined),
    async load(id) {
      if (id !== "\0virtual:python") return;
      const emit = (files: Files) => {
        const hash = createHash("sha256");
        for (const source of Object.values(files)) hash.update(source);
        const place = `assets/python-${hash.digest("hex").slice(0, 8)}/`;
        for (const [name, source] of Object.entries(files)) {
          this.emitFile({ type: "asset", fileName: place + name, source });
          this.emitFile({ type: "asset", fileName: `${place}${name}.gz`, source: gzipSync(source) });
        }
        return place;
      };
      // Apart, so that a new release of the rules does not fetch Python again.
      const places = { pyodide: emit(await pyodide()), rules: `${emit(rules(folder))}rules.zip` };
      return `export default ${JSON.stringify(places)}`;
    },
  };
}
