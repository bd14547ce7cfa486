/** The sliding games in sentences. People count rows and columns from 1. */
import type { Mark } from "../../connection/messages";
import { listOf, t } from "../../kit/i18n";
import { OPENINGS } from "./facts";
import { type Hoard, treasureName } from "./pieces";
import {
  type Cell,
  endOf,
  isSlide,
  type LineEnd,
  type MazeEvent,
  type MazeTable,
  missedTurn,
  puzzleOf,
  sameCell,
  spareOf,
} from "./view";

export const cellName = ([row, column]: Cell) => t("sliding.cell", { row: row + 1, column: column + 1 });
export const gateName = ({ side, line }: LineEnd) => t(`sliding.gate.${side}`, { line: line + 1 });
export const openings = (glyph: string) => listOf(OPENINGS[glyph].map((side) => t(`sliding.side.${side}`)));

export function describeMaze(table: MazeTable, contents: (cell: Cell) => string[]): string[] {
  const { board } = table.view;
  const pawns = table.view.pawns.slice(0, puzzleOf(table.view) ? 1 : undefined);
  const spare = spareOf(table.view);
  const rows = board.map((glyphs, row) => {
    const cells = [...glyphs].map((glyph, column) => {
      const people = pawns.flatMap((pawn, seat) => (sameCell(pawn, [row, column]) ? [table.name(seat)] : []));
      return [
        t("sliding.words.tile", { column: column + 1, sides: openings(glyph) }),
        ...contents([row, column]),
        ...people,
      ].join(", ");
    });
    return t("sliding.words.row", { row: row + 1, cells: cells.join(". ") });
  });
  return [
    ...pawns.map((cell, seat) => t("sliding.words.pawn", { name: table.name(seat), cell: cellName(cell) })),
    ...(spare ? [t("sliding.words.spare", { sides: openings(spare) })] : []),
    ...rows,
  ];
}

export function narrateMaze({ key, values }: MazeEvent, table: MazeTable, hoard: Hoard): string | null {
  const name = "seat" in values && table.name(values.seat);
  switch (key) {
    case "slid": {
      const slide = values.action;
      if (slide.type === "shift") return t(`sliding.log.shift.${slide.side}`, { name, line: slide.line + 1 });
      return t("sliding.log.push", { name, lift: cellName(slide.lift), from: cellName(slide.from) });
    }
    case "moved": {
      const path = values.path;
      return t(path.length > 1 ? "sliding.log.moved" : "sliding.log.stayed", {
        name,
        cell: cellName(endOf(path)),
      });
    }
    case "found":
      return t("sliding.log.found", { name, treasure: treasureName(hoard, values.treasure) });
    case "finished":
      return t("sliding.log.finished", { name });
  }
  return null;
}

export function remark(mark: Mark, table: MazeTable): string {
  const { seat, actions } = missedTurn(mark);
  return t(`sliding.remark.${actions.some(isSlide) ? mark.key : "missed_walk"}`, { name: table.name(seat) });
}

/** Whose turn it is, or for that player the sentence with the key `prompt`. On a shared device it names them. */
export function turnStatus({ view, seat, held, mode, name }: MazeTable, prompt: string): string {
  if (seat !== view.turn || mode !== "play") return t("sliding.status.waiting", { name: name(view.turn) });
  return t(prompt, { who: held.length > 1 ? name(seat) : t("sliding.status.you") });
}
