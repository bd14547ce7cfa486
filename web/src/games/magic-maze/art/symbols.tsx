/** The small pictures that the board, the cards and the rules page share. All are centred on the origin. */
import icons from "@py/games/magic_maze/icons.txt?icons";
import type { ComponentChildren } from "preact";
import { LOOKS, POWER_ICONS } from "../generated";
import type { Hero, Power } from "../types";

/** Each colour has a shape of its own, which its spaces repeat. */
const SHAPES = {
  square: "M-12-18h24a6 6 0 0 1 6 6v24a6 6 0 0 1-6 6h-24a6 6 0 0 1-6-6v-24a6 6 0 0 1 6-6z",
  circle: "M0-20a20 20 0 1 1 0 40a20 20 0 1 1 0-40z",
  diamond:
    "M-4-21.5a6 6 0 0 1 8 0l17.5 17.5a6 6 0 0 1 0 8l-17.5 17.5a6 6 0 0 1-8 0l-17.5-17.5a6 6 0 0 1 0-8z",
  triangle: "M-17-18h34q5 0 4 5q-5 21-18 34q-3 3-6 0q-13-13-18-34q-1-5 4-5z",
};
const ICONS: Partial<Record<Power, string>> = POWER_ICONS;
const ARROW_TURNS: Partial<Record<Power, number>> = { north: 0, east: 90, south: 180, west: 270 };

export function Icon({
  name,
  size,
  y = 0,
  class: look,
}: {
  name: string;
  size: number;
  y?: number;
  class?: string;
}) {
  const transform = `translate(${-size / 2} ${y - size / 2}) scale(${size / 512})`;
  return <path class={look ?? "mm-glyph"} d={icons[name]} transform={transform} />;
}

export function Shape({ hero, class: look, scale = 1 }: { hero: Hero; class: string; scale?: number }) {
  return <path class={look} d={SHAPES[LOOKS[hero].shape]} transform={`scale(${scale})`} />;
}

/** An icon that sits well inside a hero's shape. */
export function Emblem({ hero, name, size }: { hero: Hero; name: string; size: number }) {
  const { shape } = LOOKS[hero];
  const roomy = shape === "square" || shape === "circle";
  return <Icon name={name} size={roomy ? size : size * 0.88} y={shape === "triangle" ? -size / 9 : 0} />;
}

export function PowerGlyph({ power, size = 40 }: { power: Power; size?: number }) {
  const name = ICONS[power];
  if (name) return <Icon name={name} size={size} />;
  const transform = `rotate(${ARROW_TURNS[power]}) scale(${size / 40})`;
  return <path class="mm-glyph mm-arrow" d="M0-18l16 18h-9.5v17h-13v-17h-9.5z" transform={transform} />;
}

/** One of the pictures above, for use in HTML. */
export function Picture({ children, class: look = "" }: { children: ComponentChildren; class?: string }) {
  return (
    <svg class={`mm-picture ${look}`} viewBox="-27 -27 54 54" aria-hidden="true">
      {children}
    </svg>
  );
}

export function Badge({ name, class: look }: { name: string; class?: string }) {
  return (
    <Picture class={look}>
      <Icon name={name} size={50} />
    </Picture>
  );
}

export function PawnPicture({ class: look }: { class?: string }) {
  return (
    <Picture class={look}>
      <path class="mm-glyph" d="M-6-5a11 11 0 1 1 12 0l5 3v4h-5q1 11 10 16v7h-32v-7q9-5 10-16h-5v-4z" />
    </Picture>
  );
}

export function Eyes() {
  return (
    <svg class="mm-eyes" viewBox="-50 -24 100 48" aria-hidden="true">
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <ellipse cx="23" cy="3" rx="21" ry="18" />
          <circle cx="20" cy="4" r="8" />
          <path d="M4-11l39-9" />
        </g>
      ))}
    </svg>
  );
}
