/** The draft, drawn as its game draws a board. */
import { useState } from "preact/hooks";
import { t } from "../../../../kit/i18n";
import type { Draft } from "../../../labyrinth/generated";
import { DOOR_PLACES, KEY_TILE, TREASURE_PLACES } from "../../../labyrinth-travel/generated";
import { Door, Key, onWall, MARGIN as SHORE_MARGIN } from "../../../labyrinth-travel/walls";
import { FIXED_TILES, GATES, OPENINGS } from "../../facts";
import { Ground } from "../../Ground";
import { gateCell } from "../../layout";
import { at, Rider, SlidingTile } from "../../motion";
import { Pawn, Ring, seatLivery, Treasure, treasureName } from "../../pieces";
import { GateMarks, MARGIN } from "../../Shifting";
import { cellUnder, drag, Target, useArrowKeys } from "../../targets";
import type { Cell } from "../../view";
import { cellName, openings } from "../../words";
import { dragged, hasSpare, type Tool, withTool } from "./edits";

/** A table draws the classic game's treasure by lot, and this one stands for it. */
const CHEST = 3;

export const Chest = () => (
  <g transform="translate(0 3)">
    <Ring />
    <Treasure hoard="castle" treasure={CHEST} size={54} />
  </g>
);

export function tileInWords(draft: Draft, place: number, name: string) {
  return [
    t("puzzle_editor.tile", { name, sides: openings(draft.tiles[place]) }),
    ...(place === draft.pawn ? [t("puzzle_editor.tool.pawn")] : []),
    ...(place === draft.goal && hasSpare(draft) ? [t("puzzle_editor.tool.treasure")] : []),
  ].join(", ");
}

interface Props {
  draft: Draft;
  tool: Tool;
  change(draft: Draft): void;
}

const sizeOf = ({ tiles }: Draft) => Math.floor(Math.sqrt(tiles.length));

function Shore({ draft, change }: Props) {
  const size = sizeOf(draft);
  return (
    <>
      {DOOR_PLACES.map((door) => {
        const [row, column] = gateCell(door.side, door.line, size);
        return (
          <g key={door.side} style={{ transform: at(onWall(door)) }}>
            <Door open={OPENINGS[draft.tiles[row * size + column]].includes(door.side)} />
          </g>
        );
      })}
      {TREASURE_PLACES.map((place, goal) => (
        <Target
          key={goal}
          kind="wall-treasure"
          name={String(goal)}
          cell={onWall(place)}
          label={t(goal === draft.goal ? "puzzle_editor.sought" : "puzzle_editor.seek", {
            treasure: treasureName("shore", goal),
            cell: cellName(gateCell(place.side, place.line, size)),
          })}
          repeats
          onPick={() => change({ ...draft, goal })}
        >
          {goal === draft.goal && <Ring />}
          <Treasure hoard="shore" treasure={goal} size={54} />
        </Target>
      ))}
    </>
  );
}

export function DraftBoard({ faulty, ...props }: Props & { faulty: boolean }) {
  const { draft, tool, change } = props;
  const [size, isClassic] = [sizeOf(draft), hasSpare(draft)];
  const [held, hold] = useState<number[]>([]);
  const places = [...Array(size * size).keys()];
  const cellOf = (place: number): Cell => [Math.floor(place / size), place % size];
  useArrowKeys();

  function carry(start: PointerEvent, from: number) {
    let to = from;
    function follow(event: PointerEvent) {
      const under = cellUnder(event);
      to = under.every((line) => line >= 0 && line < size) ? under[0] * size + under[1] : from;
      hold([from, to]);
    }
    drag(start, follow, () => {
      hold([]);
      if (to !== from) change(dragged(draft, from, to));
    });
  }
  const outline = (place: number, look: string, key?: number) => (
    <rect
      key={key}
      class={look}
      x="-45"
      y="-45"
      width="90"
      height="90"
      rx="14"
      style={{ transform: at(cellOf(place)) }}
    />
  );
  // The travel game's treasures are on its frame.
  const picksTiles = isClassic || tool !== "treasure";
  return (
    <Ground size={size} margin={isClassic ? MARGIN : SHORE_MARGIN}>
      {isClassic ? <GateMarks blocked={GATES[draft.blocked ?? -1]} /> : <Shore {...props} />}
      <g opacity={picksTiles ? 1 : 0.6}>
        {places.map((place) => (
          <SlidingTile
            key={place}
            tile={{ id: place, glyph: draft.tiles[place], cell: cellOf(place) }}
            size={size}
            fixed={isClassic && FIXED_TILES.includes(place)}
          >
            {isClassic ? place === draft.goal && <Chest /> : draft.tiles[place] === KEY_TILE && <Key />}
          </SlidingTile>
        ))}
      </g>
      <Rider cell={cellOf(draft.pawn)} size={size}>
        <Pawn {...seatLivery(0)} />
      </Rider>
      {faulty && outline(draft.goal, "goal fault")}
      {held.map((place, index) => outline(place, "goal", index))}
      {picksTiles &&
        places.map((place) => (
          <Target
            key={place}
            kind="place"
            cell={cellOf(place)}
            label={tileInWords(draft, place, cellName(cellOf(place)))}
            repeats
            onPick={() => change(withTool(draft, tool, place))}
            onPress={(event) => carry(event, place)}
          />
        ))}
    </Ground>
  );
}
