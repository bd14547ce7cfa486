/** The board that all three games draw: its frame, tiles, pawns, and where one can walk. */
import type { ComponentChildren } from "preact";
import { Glyph } from "../../kit/art";
import { t } from "../../kit/i18n";
import { FIXED_TILES, FLOORS, SPARE } from "./facts";
import { Ground } from "./Ground";
import type { LaidTile } from "./layout";
import { at, Rider, SlidingTile } from "./motion";
import { icons, type Livery, Pawn } from "./pieces";
import { SlidLine, Trail } from "./Trail";
import { Target, useArrowKeys } from "./targets";
import type { Turn } from "./turn";
import { type Cell, endOf, type MazeTable, type Route, sameCell } from "./view";
import { cellName } from "./words";

const CROWD = [
  [[0, 0]],
  [
    [-17, 0],
    [17, 2],
  ],
  [
    [-20, -10],
    [20, -10],
    [0, 12],
  ],
  [
    [-19, -14],
    [19, -14],
    [-19, 16],
    [19, 16],
  ],
];

interface Props {
  table: MazeTable;
  turn: Turn;
  /** The width of the frame round the tiles. */
  margin: number;
  /** By seat; null for a seat that sits out. */
  liveries: (Livery | null)[];
  /** What is printed on a tile, and what stands at a cell in words. */
  printed(tile: LaidTile): ComponentChildren;
  contents(cell: Cell): string[];
  /** A tile that passes over the others. */
  raised?: number;
  /** Drawn on the frame, on the tiles, and over everything. */
  frame?: ComponentChildren;
  riders?: ComponentChildren;
  children?: ComponentChildren;
}

function Walks({ turn, contents, own }: Pick<Props, "turn" | "contents"> & { own: Cell }) {
  const label = ({ type, path }: Route) => {
    const cell = endOf(path);
    const key = type === "jump" ? "jump_to" : sameCell(cell, own) ? "stay_at" : "walk_to";
    const marked = sameCell(cell, turn.goal) ? [t("sliding.marked")] : [];
    return [t(`sliding.${key}`, { cell: cellName(cell) }), ...contents(cell), ...marked].join(", ");
  };
  return (
    <>
      {turn.routes.map((route) => (
        <Target
          key={endOf(route.path).join()}
          kind={route.type === "jump" ? "walk jump" : "walk"}
          cell={endOf(route.path)}
          label={label(route)}
          onPick={() => turn.walk(route)}
        />
      ))}
    </>
  );
}

export function Maze({
  table,
  turn,
  margin,
  liveries,
  printed,
  contents,
  raised,
  frame,
  riders,
  children,
}: Props) {
  const { size, tiles } = turn.layout;
  const spare = table.view.tile_ids[SPARE];
  const pawns = turn.pawns.flatMap((cell, seat) =>
    liveries[seat] ? [{ cell, seat, livery: liveries[seat] }] : [],
  );
  const walked = Object.entries(turn.paths).find(([seat]) => Number(seat) !== table.seat)?.[1];
  useArrowKeys();
  return (
    <Ground size={size} margin={margin}>
      {frame}
      {[...tiles.filter(({ id }) => id !== raised), ...tiles.filter(({ id }) => id === raised)].map(
        (tile) => {
          const route = turn.routes.find(({ path }) => sameCell(endOf(path), tile.cell));
          const fixed = spare !== undefined && FIXED_TILES.includes(tile.id);
          return (
            <SlidingTile key={tile.id} tile={tile} size={size} isSpare={tile.id === spare} fixed={fixed}>
              {route && <path class={`lit ${route.type}`} d={FLOORS[tile.glyph]} />}
              {route?.type === "move" && <circle class="lit-dot" cy="3" r="8" />}
              {route?.type === "jump" && <Glyph d={icons.ticket} size={36} y={3} fill="#8f1a12" />}
              {printed(tile)}
            </SlidingTile>
          );
        },
      )}
      {walked && !turn.draft && !turn.trail && <Trail path={walked} size={size} past />}
      {table.mark && turn.draft && <SlidLine slide={turn.draft} size={size} />}
      {turn.trail && <Trail path={turn.trail} size={size} />}
      {riders}
      {pawns.map(({ cell, seat, livery }) => {
        const together = pawns.filter((other) => sameCell(other.cell, cell));
        const [x, y] = CROWD[together.length - 1][together.findIndex((other) => other.seat === seat)];
        return (
          <Rider key={seat} cell={cell} size={size} path={turn.paths[seat]}>
            <g
              class="pawn"
              style={{ transform: `translate(${x}px, ${y}px) scale(${together.length > 1 ? 0.78 : 1})` }}
            >
              <g class={seat === table.view.turn && !table.result ? "active" : undefined}>
                <Pawn {...livery} />
              </g>
            </g>
          </Rider>
        );
      })}
      {turn.goal && (
        <rect
          class="goal"
          x="-45"
          y="-45"
          width="90"
          height="90"
          rx="14"
          style={{ transform: at(turn.goal) }}
        />
      )}
      {children}
      <Walks turn={turn} contents={contents} own={turn.pawns[table.view.turn]} />
    </Ground>
  );
}
