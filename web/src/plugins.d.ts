declare module "*.txt?icons" {
  /** Path data on a 512 grid, by icon name. */
  const icons: Record<string, string>;
  export default icons;
}

declare module "*.txt?icon-files" {
  /** For a set too large to bundle: pass it to `iconsOnDemand`. */
  const files: { folder: string; names: string[] };
  export default files;
}

declare module "virtual:python" {
  /** Pyodide's folder and the archive of the rules, relative to the site's root. */
  const places: { pyodide: string; rules: string };
  export default places;
}
