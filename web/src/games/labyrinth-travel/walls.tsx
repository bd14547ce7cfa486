/** The frame: sixteen treasures, and four doors with their key. */
import { t } from "../../kit/i18n";
import { cardsInView } from "../sliding/cards";
import { Drawing } from "../sliding/Drawing";
import { INK, OPENINGS } from "../sliding/facts";
import { gateCell, type LaidTile } from "../sliding/layout";
import { at } from "../sliding/motion";
import { type Livery, Ring, seatLivery, Treasure, treasureName } from "../sliding/pieces";
import { type Cell, type LineEnd, type RaceTable, sameCell } from "../sliding/view";
import { DOOR, DOOR_PLACES, SIZE, TREASURE_PLACES } from "./generated";

export const MARGIN = 92;
const BEYOND = 0.94;

export const onWall = ({ side, line }: LineEnd) => gateCell(side, line, SIZE, BEYOND);
export const Key = () => <Drawing name="key" size={52} />;

export function Door({ livery, open }: { livery?: Livery; open?: boolean }) {
  return (
    <>
      <path
        d={DOOR.arch}
        fill={DOOR.light}
        stroke={livery?.colour ?? DOOR.stone}
        stroke-width="11"
        stroke-linejoin="round"
      />
      <g class={open ? "door-leaf open" : "door-leaf"}>
        <path d={DOOR.arch} fill={DOOR.wood} stroke={INK} stroke-width="2" />
        <path d={DOOR.planks} stroke={DOOR.grain} stroke-width="2" />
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
      {TREASURE_PLACES.map(({ side, line }, treasure) => (
        <g
          key={treasure}
          style={{ transform: at(onWall({ side, line })) }}
          opacity={view.found.flat().includes(treasure) ? 0.25 : 1}
        >
          {cards.includes(treasure) && <Ring />}
          <Treasure hoard="shore" treasure={treasure} size={54} />
        </g>
      ))}
      {DOOR_PLACES.map(({ side, line }) => {
        const front = gateCell(side, line, SIZE);
        const owner = view.homes.findIndex((home) => sameCell(home, front));
        const glyph = tiles.find((tile) => sameCell(tile.cell, front))?.glyph ?? "";
        return (
          <g key={side} style={{ transform: at(onWall({ side, line })) }}>
            <Door livery={owner < 0 ? undefined : seatLivery(owner)} open={OPENINGS[glyph]?.includes(side)} />
            {owner === table.seat && !view.left[owner] && !table.result && <Ring />}
          </g>
        );
      })}
    </>
  );
}

/** What a cell faces, in words. */
export function facedFrom(table: RaceTable, cell: Cell): string[] {
  const treasures = TREASURE_PLACES.flatMap(({ side, line }, treasure) => {
    if (!sameCell(gateCell(side, line, SIZE), cell)) return [];
    const name = treasureName("shore", treasure);
    const what = table.view.cards.includes(treasure) ? t("sliding.yours", { treasure: name }) : name;
    return [t("sliding.travel.faces", { what, side: t(`sliding.side.${side}`) })];
  });
  const owner = table.view.homes.findIndex((home) => sameCell(home, cell));
  const door = DOOR_PLACES.some(({ side, line }) => sameCell(gateCell(side, line, SIZE), cell));
  return door
    ? [owner < 0 ? t("sliding.travel.door") : t("sliding.home_of", { name: table.name(owner) })]
    : treasures;
}
