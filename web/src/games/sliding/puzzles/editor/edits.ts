/** What the tools do to a draft. A place counts the tiles row by row, and then the spare. */
import type { Draft } from "../../../labyrinth/generated";
import { SPARE, TURNED } from "../../facts";

export const SHAPES = { straight: "│", corner: "┌", junction: "┬", crossing: "┼" };
export const TOOLS = ["turn", "straight", "corner", "junction", "crossing", "pawn", "treasure"] as const;
export type Tool = (typeof TOOLS)[number];

export const hasSpare = ({ tiles }: Draft) => tiles.length > SPARE;

const laid = (draft: Draft, place: number, glyph: string) => ({
  ...draft,
  tiles: [...draft.tiles].with(place, glyph).join(""),
});

function isShape(glyph: string, shape: string) {
  const once = TURNED[shape];
  return [shape, once, TURNED[once], TURNED[TURNED[once]]].includes(glyph);
}

/** A shape that already lies there is turned. */
export function withTool(draft: Draft, tool: Tool, place: number): Draft {
  if (tool === "pawn") return { ...draft, pawn: place };
  if (tool === "treasure") return { ...draft, goal: place };
  const glyph = draft.tiles[place];
  return laid(draft, place, tool === "turn" || isShape(glyph, SHAPES[tool]) ? TURNED[glyph] : SHAPES[tool]);
}

/** A drag carries whatever is on top: the pawn, the treasure, or else the tile, which swaps with the other. */
export function dragged(draft: Draft, from: number, to: number): Draft {
  if (from === draft.pawn) return { ...draft, pawn: to };
  if (from === draft.goal && hasSpare(draft)) return { ...draft, goal: to };
  return laid(laid(draft, from, draft.tiles[to]), to, draft.tiles[from]);
}
