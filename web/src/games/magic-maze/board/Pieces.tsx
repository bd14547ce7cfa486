/** What stands or shines on the floor. */
import { useMemo, useRef } from "preact/hooks";
import { Figure } from "../art/Figure";
import { Icon, PowerGlyph } from "../art/symbols";
import { type Point, powerOf, TILE, translate, UNIT } from "../geometry";
import { isTravel, type Offer } from "../play/offers";
import type { Cell, Hero } from "../types";

interface LitProps {
  offer: Offer;
  at: Point;
  /** Nothing is painted on this cell, so an arrow hides no timer or door. */
  bare: boolean;
  aimed: boolean;
}

export function LitCell({ offer: { action }, at, bare, aimed }: LitProps) {
  const look = `mm-lit mm-lit-${action.type} mm-${action.hero} ${aimed ? "mm-aimed" : ""}`;
  return (
    <g class={look} transform={translate(at)} data-action={JSON.stringify(action)}>
      <rect x="-21" y="-21" width="42" height="42" rx={isTravel(action) ? 8 : 21} />
      {action.type === "scry" ? (
        <Icon name="crystal-ball" size={28} />
      ) : (
        (bare || !isTravel(action)) && (
          <PowerGlyph power={powerOf(action)} size={action.type === "move" ? 17 : 27} />
        )
      )}
    </g>
  );
}

interface StandingProps {
  hero: Hero;
  /** Null once out. */
  at: Point | null;
  cell: string;
  look: string;
  /** Where a hero who has just left went out. */
  exit: Point | null;
  size: number;
}

/** A hero keeps its element for the whole game, so that every move, and every move taken back, glides. */
export function Standing({ hero, at, cell, look, exit, size }: StandingProps) {
  const figure = useMemo(() => <Figure hero={hero} />, [hero]);
  const shown = useRef<Point | null>(null);
  shown.current = at ?? exit ?? shown.current;
  if (!shown.current) return null;
  const transform = `translate(${shown.current.x}px, ${shown.current.y}px) scale(${size})`;
  return (
    <g
      class={`mm-hero mm-${hero} ${at ? look : "mm-out"}`}
      style={{ transform }}
      data-hero={hero}
      data-cell={cell}
    >
      <g class="mm-body">
        <circle class="mm-halo" r="29" />
        {figure}
      </g>
    </g>
  );
}

/** Where a tile was, for a moment after a flip took it away. */
export function Gap({ at: [row, column] }: { at: Cell }) {
  return (
    <g class="mm-gap" transform={translate({ x: column * UNIT + TILE / 2, y: row * UNIT + TILE / 2 })}>
      <rect x={6 - TILE / 2} y={6 - TILE / 2} width={TILE - 12} height={TILE - 12} rx="10" />
      <Icon name="card-draw" size={TILE / 2} />
    </g>
  );
}
