import { t } from "../../kit/i18n";
import { cardsInView } from "../sliding/cards";
import type { LaidTile } from "../sliding/layout";
import { Maze } from "../sliding/Maze";
import { HomeMark, Ring, Treasure, treasureName } from "../sliding/pieces";
import { liveriesOf, Race } from "../sliding/race";
import { GateMarks, Gates, MARGIN, SpareTile, useSpare } from "../sliding/Shifting";
import { useTurn } from "../sliding/turn";
import { type Cell, sameCell } from "../sliding/view";
import type { Table } from "../types";
import type { Act, GameEvent, View } from "./generated";

type ClassicTable = Table<View, Act, GameEvent>;

export const TURNING_LESSON = "sliding.classic.lesson.turning";

/** What is printed at a cell, in words. */
export function contentsAt(table: ClassicTable, tiles: LaidTile[], cell: Cell): string[] {
  const treasure = table.view.treasures[tiles.find((tile) => sameCell(tile.cell, cell))?.id ?? -1];
  const owner = table.view.homes.findIndex((home) => sameCell(home, cell));
  if (owner >= 0) return [t("sliding.home_of", { name: table.name(owner) })];
  if (treasure == null || table.view.found.flat().includes(treasure)) return [];
  const name = treasureName("castle", treasure);
  return [table.view.cards.includes(treasure) ? t("sliding.yours", { treasure: name }) : name];
}

export function Board({ table }: { table: ClassicTable }) {
  const { view } = table;
  const turn = useTurn(table);
  const spare = useSpare(table, turn);
  const liveries = liveriesOf(table);
  const cards = cardsInView(table);

  function printed({ id, cell }: Pick<LaidTile, "id" | "cell">) {
    const treasure = view.treasures[id];
    const owner = view.homes.findIndex((home) => sameCell(home, cell));
    const livery = liveries[owner];
    if (livery) {
      return (
        <>
          <HomeMark {...livery} />
          {owner === table.seat && !view.left[owner] && !table.result && <Ring />}
        </>
      );
    }
    const wanted = treasure != null && cards.includes(treasure);
    if (treasure == null || view.found.flat().includes(treasure) || (view.puzzle && !wanted)) return null;
    return (
      <g transform="translate(0 3)">
        {wanted && <Ring />}
        <Treasure hoard="castle" treasure={treasure} size={wanted ? 54 : 45} />
      </g>
    );
  }

  const spareTile = (
    <SpareTile spare={spare} turn={turn} taught={table.lesson === TURNING_LESSON}>
      {printed({ id: spare.id, cell: null })}
    </SpareTile>
  );
  return (
    <Race table={table} hoard="castle" turn={turn} spare={spareTile} slideTip="sliding.tip.shift">
      <Maze
        table={table}
        turn={turn}
        margin={MARGIN}
        liveries={liveries}
        printed={printed}
        contents={(cell) => contentsAt(table, turn.layout.tiles, cell)}
        frame={<GateMarks blocked={view.blocked} />}
      >
        <Gates spare={spare} turn={turn} />
      </Maze>
    </Race>
  );
}
