/** The mall itself: all that is drawn under the heroes. */
import { Shop } from "../art/Shop";
import { SIDES, TILE_SIZE } from "../generated";
import { beyond, centre, distance, doorstep, same, TILE, translate, UNIT } from "../geometry";
import type { Cell, Door, Plan, Side, Square } from "../types";
import { Space } from "./Space";

const OFFSETS = [...Array(TILE_SIZE).keys()];

interface Props {
  plan: Plan;
  isIdle?(square: Square): boolean;
  /** A side of a cell that is open although no tile lies beyond it. */
  entrance?: Pick<Door, "at" | "side">;
}

export function Floor({ plan, isIdle, entrance }: Props) {
  const squares = new Map(plan.cells.map((square) => [`${square.at}`, square]));
  const gaps = entrance ? [...plan.doors, entrance] : plan.doors;
  const isGap = (at: Cell, side: Side) =>
    gaps.some((door) => door.side === side && same(door.at, at)) ||
    plan.passages.some(
      (ends) => ends.some((end) => same(end, at)) && ends.some((end) => same(end, beyond(at, side))),
    );
  const walls = (cells: Square[]) =>
    cells
      .flatMap(({ at, open }) =>
        SIDES.filter((side) => !open.includes(side) && !isGap(at, side)).map((side) => edge(at, side)),
      )
      .join("");
  const tiles = plan.tiles.map((tile) => {
    const cells = OFFSETS.flatMap((row) =>
      OFFSETS.map((column): Cell => [tile.at[0] + row, tile.at[1] + column]),
    );
    const floor = cells.flatMap((at) => squares.get(`${at}`) ?? []);
    const corner = { x: tile.at[1] * UNIT, y: tile.at[0] * UNIT };
    return {
      ...tile,
      key: `${tile.number}@${tile.at}`,
      corner,
      floor,
      shops: cells.filter((at) => !squares.has(`${at}`)),
    };
  });
  return (
    <g class="mm-floor">
      {tiles.map(({ key, corner }) => (
        <rect
          key={key}
          class="mm-shadow mm-laid"
          x={corner.x - 6}
          y={corner.y - 6}
          width={TILE + 12}
          height={TILE + 17}
          rx="6"
        />
      ))}
      {courtyards(plan).map((at, index) => (
        <ShopAt key={`${at}`} at={at} variety={index} />
      ))}
      {tiles.map(({ key, number, tint, corner, floor, shops }) => (
        <g key={key} class={`mm-tile mm-laid ${tint ? `mm-tinted mm-${tint}` : ""}`}>
          <rect class="mm-slab" {...corner} width={TILE} height={TILE} />
          <path
            class="mm-chequer"
            d={floor.map(({ at }) => ((at[0] + at[1]) % 2 ? block(at) : "")).join("")}
          />
          {shops.map((at, index) => (
            <ShopAt key={`${at}`} at={at} variety={number * 5 + index} />
          ))}
          {floor.map((square) => (
            <g key={`${square.at}`} transform={translate(centre(square.at))}>
              <Space {...square} idle={isIdle?.(square)} />
            </g>
          ))}
        </g>
      ))}
      {tiles.map(({ key, floor }) => (
        <g key={key} class="mm-laid">
          <path class="mm-wall-shade" d={walls(floor)} transform="translate(1.5 3)" />
          <path class="mm-wall" d={walls(floor)} />
          {floor.map(
            ({ at, escalator }) =>
              escalator && `${at}` < `${escalator}` && <Escalator key={`${at}`} ends={[at, escalator]} />,
          )}
        </g>
      ))}
      {plan.passages.map((ends) => (
        <Passage key={`${ends}`} ends={ends} />
      ))}
      {plan.doors.map((door) => (
        <path
          key={`${door.at}`}
          class={`mm-door mm-${door.colour} ${isIdle?.(squares.get(`${door.at}`) as Square) ? "mm-idle" : ""}`}
          d="M-15 21l15-15l15 15z"
          transform={`${translate(centre(doorstep(door)))} rotate(${90 * SIDES.indexOf(door.side)})`}
        />
      ))}
    </g>
  );
}

/** Staggered tiles leave a gap of one cell between them. Left empty, it would look like floor. */
function courtyards({ tiles }: Plan): Cell[] {
  const gaps = tiles.flatMap(({ at: [row, column] }): Cell[] => [
    [row, column + TILE_SIZE],
    [row + TILE_SIZE, column + TILE_SIZE - 1],
    [row + TILE_SIZE - 1, column - 1],
    [row - 1, column],
  ]);
  return gaps.filter((gap, index) => gaps.slice(0, index).filter((other) => same(gap, other)).length === 2);
}

function ShopAt({ at, variety }: { at: Cell; variety: number }) {
  return (
    <g transform={translate(centre(at))}>
      <Shop variety={variety} />
    </g>
  );
}

function Escalator({ ends }: { ends: [Cell, Cell] }) {
  const [from, to] = [centre(ends[0]), centre(ends[1])];
  const length = distance(from, to);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g class="mm-escalator" transform={`${translate(from)} rotate(${angle})`}>
      <rect x="-7" y="-7.5" width={length + 14} height="15" rx="7.5" />
      <path d={`M7 0H${length - 6}`} />
      <circle r="4" />
      <circle r="4" cx={length} />
    </g>
  );
}

/** A brick wall with a mouse hole. */
export function Passage({ ends }: { ends: [Cell, Cell] }) {
  const [first, second] = [centre(ends[0]), centre(ends[1])];
  const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
  return (
    <g class="mm-passage" transform={`${translate(middle)} rotate(${first.x === second.x ? 0 : 90})`}>
      <path d="M-23-5h17v10h-17zM6-5h17v10h-17z" />
      <circle r="2.5" />
    </g>
  );
}

const block = ([row, column]: Cell) => `M${column * UNIT} ${row * UNIT}h${UNIT}v${UNIT}h${-UNIT}z`;

function edge([row, column]: Cell, side: Side): string {
  const [x, y] = [(column + Number(side === "E")) * UNIT, (row + Number(side === "S")) * UNIT];
  return `M${x} ${y}${side === "N" || side === "S" ? "h" : "v"}${UNIT}`;
}
