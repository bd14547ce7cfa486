import stock from "../../../../../src/mazehall/games/sliding/puzzles/ladder.json";
import { openPuzzle } from "../../../pages/home/openTable";

export interface Rung {
  number: number;
  game: string;
  par: number;
}

export const LADDER = stock.map(([game, par], index) => ({ number: index + 1, game, par }) as Rung);

export const openRung = ({ game, number }: Rung) => openPuzzle({ game, preset: "puzzle", rung: number });
