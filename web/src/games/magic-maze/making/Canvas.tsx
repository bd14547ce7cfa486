/** The tile that is being drawn: taps, drags and keys, and the marks of its faults. */
import { useRef, useState } from "preact/hooks";
import { listOf, t } from "../../../kit/i18n";
import { DOUBLE_TAP_MS } from "../../../kit/taps";
import { SHOP, SIDES, type Sketch, STROKES, TILE_SIZE } from "../generated";
import { beyond, centre, clamp, distance, type Point, same, TILE, translate, UNIT } from "../geometry";
import type { Cell, Side } from "../types";
import type { Brush } from "./Palette";
import * as tile from "./sketch";
import { TilePicture } from "./TilePicture";

/** A drag takes only the edges whose middle it passes, or it would catch those that it crosses. */
const DRAG_REACH = 0.3 * UNIT;
const ARROWS: Record<string, Side> = { ArrowUp: "N", ArrowRight: "E", ArrowDown: "S", ArrowLeft: "W" };

function middleOf(edge: number): Point {
  const [first, second] = tile.ENDS[edge].map(centre);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
}

const onTile = (cell: number[]) => cell.map((part) => clamp(part, 0, TILE_SIZE - 1)) as Cell;
const cellAt = ({ x, y }: Point) => onTile([Math.floor(y / UNIT), Math.floor(x / UNIT)]);

function pointOf(event: PointerEvent): Point {
  const matrix = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
}

function describe(sketch: Sketch, cell: Cell) {
  const [space = "shop", colour] = tile.spaceOf(tile.signAt(sketch, cell)) ?? [];
  const open = SIDES.filter((side) => tile.strokeAt(sketch, tile.edgeOn(cell, side)) === STROKES.way);
  return t("mall.cell", {
    row: cell[0] + 1,
    column: cell[1] + 1,
    space: `${t(`mall.tool.${space}.name`)} ${colour ? t(`magic.colour.${colour}`) : ""}`.trim(),
    ways: listOf(open.map((side) => t(`mall.side.${side}`))) || t("mall.side.none"),
  });
}

interface Props {
  sketch: Sketch;
  number: number;
  brush: Brush;
  faulty: Cell[];
  change(sketch: Sketch, gesture?: unknown): void;
}

export function Canvas({ sketch, number, brush: { tool, colour }, faulty, change }: Props) {
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const drag = useRef<{ pointer: number; sketch: Sketch; paint: string } | null>(null);
  const lastTap = useRef({ at: 0, target: "" });
  const drawsEdges = tool === "wall" || tool === "passage";
  const stroke = tool === "passage" ? STROKES.passage : STROKES.wall;
  const sign = drawsEdges ? "" : tool === "shop" ? SHOP : tile.signOf(tool, colour);
  const edges = tile.ENDS.map((_, edge) => edge).filter((edge) => tile.isBetweenFloors(sketch, edge));

  // A brush takes away what it would put there.
  const strokeFor = (edge: number) => (sketch.strokes[edge] === stroke ? STROKES.way : stroke);
  const signFor = (cell: Cell) => (tile.signAt(sketch, cell) === sign ? tile.FLOOR : sign);
  const edgeNear = (point: Point, reach: number) =>
    edges
      .filter((edge) => distance(point, middleOf(edge)) <= reach)
      .sort((one, other) => distance(point, middleOf(one)) - distance(point, middleOf(other)))
      .at(0);

  function paintAt(point: Point, reach: number) {
    const going = drag.current;
    const edge = edgeNear(point, reach);
    if (!going || (drawsEdges && edge === undefined)) return;
    going.paint ||= drawsEdges ? strokeFor(edge as number) : signFor(cellAt(point));
    going.sketch = drawsEdges
      ? tile.withStroke(going.sketch, edge as number, going.paint)
      : tile.withSign(going.sketch, cellAt(point), going.paint);
    change(going.sketch, going);
  }

  function onPointerDown(event: PointerEvent) {
    const point = pointOf(event);
    if (event.button || drag.current || [point.x, point.y].some((part) => part < 0 || part > TILE)) return;
    const reach = 0.55 * UNIT;
    const target = `${tool} ${colour} ${drawsEdges ? edgeNear(point, reach) : cellAt(point)}`;
    const before = lastTap.current;
    lastTap.current = { at: event.timeStamp, target };
    if (target === before.target && event.timeStamp - before.at < DOUBLE_TAP_MS) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.current = { pointer: event.pointerId, sketch, paint: "" };
    // A wall that is begun at a corner waits to see which way it goes.
    const fromCorner = Math.hypot(...[point.x, point.y].map((part) => part - UNIT * Math.round(part / UNIT)));
    if (!drawsEdges || fromCorner > 0.2 * UNIT) paintAt(point, reach);
  }

  function onPointerMove(event: PointerEvent) {
    const spreads = drawsEdges || tool === "shop" || tool === "floor";
    if (spreads && drag.current?.pointer === event.pointerId) paintAt(pointOf(event), DRAG_REACH);
  }

  function onLostPointerCapture() {
    drag.current = null;
  }

  function onKeyDown(event: KeyboardEvent) {
    const side = ARROWS[event.key];
    const edge = side ? tile.edgeOn(cursor, side) : -1;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (side && event.shiftKey)
      edges.includes(edge) && change(tile.withStroke(sketch, edge, strokeFor(edge)));
    else if (side) setCursor(onTile(beyond(cursor, side)));
    else if (["Delete", "Backspace"].includes(event.key)) change(tile.withSign(sketch, cursor, tile.FLOOR));
    else if (["Enter", " "].includes(event.key))
      sign && change(tile.withSign(sketch, cursor, signFor(cursor)));
    else return;
    event.preventDefault();
  }

  const square = (cell: Cell, look: string) => (
    <rect
      key={`${cell}`}
      class={look}
      x="-20"
      y="-20"
      width="40"
      height="40"
      rx="7"
      transform={translate(centre(cell))}
    />
  );
  const doorPlaces = SIDES.map(tile.doorPlace).filter((cell) => !faulty.some((other) => same(cell, other)));
  return (
    <div class="mall-canvas" data-repeats>
      <TilePicture
        sketch={sketch}
        role="application"
        aria-hidden={false}
        tabindex={0}
        aria-label={t("mall.canvas", { number })}
        aria-describedby="mall-keys"
        {...{ onPointerDown, onPointerMove, onLostPointerCapture, onKeyDown }}
      >
        {drawsEdges &&
          edges
            .filter((edge) => sketch.strokes[edge] === STROKES.way)
            .map((edge) => (
              <circle key={edge} class="mall-spot" r="2.2" transform={translate(middleOf(edge))} />
            ))}
        <g>{tool === "explore" && doorPlaces.map((cell) => square(cell, "mall-place"))}</g>
        <g>{faulty.map((cell) => square(cell, "mall-faulty"))}</g>
        {square(cursor, "mall-cursor")}
      </TilePicture>
      <p id="mall-keys" class="mall-keys">
        {t("mall.keys")}
      </p>
      <p class="sr-only" aria-live="polite">
        {describe(sketch, cursor)}
      </p>
    </div>
  );
}
