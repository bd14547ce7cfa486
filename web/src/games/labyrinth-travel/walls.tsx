/** The frame: sixteen treasures and four doors. */
import { t } from "../../kit/i18n";
import { cardsInView } from "../sliding/cards";
import { gateCell, type LaidTile, OPENINGS, SIDES } from "../sliding/layout";
import { at } from "../sliding/motion";
import { INK, type Livery, Ring, seatLivery, Treasure, treasureName } from "../sliding/pieces";
import { type Cell, type RaceTable, sameCell } from "../sliding/view";

/** Clockwise from the north-west corner. */
const PLACES = SIDES.flatMap((side, wall) =>
  [0, 1, 3, 4].map((along) => ({ side, line: wall < 2 ? along : 4 - along })),
);
const BEYOND = 0.94;

export function Door({ livery, open }: { livery?: Livery; open?: boolean }) {
  const arch = "M-27 33V-7a27 27 0 0 1 54 0v40z";
  return (
    <>
      <path
        d={arch}
        fill="#fff3c4"
        stroke={livery?.colour ?? "#b9a77c"}
        stroke-width="11"
        stroke-linejoin="round"
      />
      <g class={open ? "door-leaf open" : "door-leaf"}>
        <path d={arch} fill="#8a5a2e" stroke={INK} stroke-width="2" />
        <path d="M-9-32v65M9-32v65" stroke="#5c3817" stroke-width="2" />
      </g>
      {livery && (
        <path
          d={livery.shape}
          fill={livery.colour}
          stroke="#fff"
          stroke-width="2"
          transform="translate(2 3) scale(1.5)"
        />
      )}
    </>
  );
}

export function Walls({ table, tiles }: { table: RaceTable; tiles: LaidTile[] }) {
  const { view } = table;
  const cards = cardsInView(table);
  return (
    <>
      {PLACES.map(({ side, line }, treasure) => (
        <g
          key={treasure}
          style={{ transform: at(gateCell(side, line, 5, BEYOND)) }}
          opacity={view.found.flat().includes(treasure) ? 0.25 : 1}
        >
          {cards.includes(treasure) && <Ring />}
          <Treasure hoard="shore" treasure={treasure} size={54} />
        </g>
      ))}
      {SIDES.map((side, wall) => {
        const front = gateCell(side, 2, 5);
        const owner = view.homes.findIndex((home) => sameCell(home, front));
        const glyph = tiles.find((tile) => sameCell(tile.cell, front))?.glyph ?? "";
        return (
          <g key={side} style={{ transform: at(gateCell(side, 2, 5, BEYOND)) }}>
            <Door
              livery={owner < 0 ? undefined : seatLivery(owner)}
              open={!!((OPENINGS[glyph] >> wall) & 1)}
            />
            {owner === table.seat && !view.left[owner] && !table.result && <Ring />}
          </g>
        );
      })}
    </>
  );
}

/** What a cell faces, in words. */
export function facedFrom(table: RaceTable, cell: Cell): string[] {
  const treasures = PLACES.flatMap(({ side, line }, treasure) => {
    if (!sameCell(gateCell(side, line, 5), cell)) return [];
    const name = treasureName("shore", treasure);
    const what = table.view.cards.includes(treasure) ? t("sliding.yours", { treasure: name }) : name;
    return [t("sliding.travel.faces", { what, side: t(`sliding.side.${side}`) })];
  });
  const owner = table.view.homes.findIndex((home) => sameCell(home, cell));
  const door = SIDES.some((side) => sameCell(gateCell(side, 2, 5), cell));
  return door
    ? [owner < 0 ? t("sliding.travel.door") : t("sliding.home_of", { name: table.name(owner) })]
    : treasures;
}
