/** Headings are large, so their font can do without its hints and alternate letters: two fifths of its size. */
// @ts-expect-error It has no types.
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const EVERY_LETTER = String.fromCharCode(...Array(0x2300).keys());
const SLIM = {
  targetFormat: "woff2",
  noHinting: true,
  keepFeatures: ["kern", "liga", "mark", "ccmp", "tnum"],
};

export function headingFont(): Plugin {
  return {
    name: "heading font",
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === "asset" && /young-serif.*\.woff2$/.test(file.fileName))
          file.source = await subsetFont(Buffer.from(file.source), EVERY_LETTER, SLIM);
    },
  };
}
