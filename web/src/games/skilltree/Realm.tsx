/** The board: each homeland is a loop that touches the ring at its gate. */

import { useMemo } from "preact/hooks";
import { seatColour } from "../../kit/art";
import { Figure } from "./art/Figure";
import { Face } from "./Dice";
import { SPACES } from "./generated";
import { at, pointOf } from "./layout";
import type { Hero } from "./model";
import { Marker } from "./pictures";
import { Scenery } from "./Scenery";
import { say } from "./words";

export interface Spot {
  space: number;
  label: string;
  /** The number that its button has too. */
  number?: number;
  chosen?: boolean;
  pick(): void;
}

function Target({ space, label, number, chosen, pick }: Spot) {
  const press = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    pick();
  };
  return (
    <g
      class={chosen === false ? "st-target idle" : "st-target"}
      transform={at(pointOf(space))}
      role="button"
      tabindex={0}
      aria-pressed={chosen}
      aria-label={number ? `${number} ${label}` : label}
      data-space={space}
      onClick={pick}
      onKeyDown={press}
    >
      <circle r="50" fill="transparent" />
      <circle r="45" class="st-glow" />
      {number && (
        <>
          <circle cx="36" cy="34" r="22" fill="#ffc94a" stroke="#33231a" stroke-width="3" />
          <text x="36" y="45" font-size="30" font-weight="900" text-anchor="middle" fill="#33231a">
            {number}
          </text>
        </>
      )}
    </g>
  );
}

function Space({ space, marker }: { space: number; marker: string }) {
  return (
    <g data-marker={marker} transform={`${at(pointOf(space))} scale(${marker === "castle" ? 1.32 : 1})`}>
      {SPACES[space].gate && (
        <rect x="-41" y="-41" width="82" height="84" rx="16" fill="#8d7f70" stroke="#0004" stroke-width="3" />
      )}
      <Marker marker={marker} />
    </g>
  );
}

type Standing = Pick<Hero, "space" | "homeland" | "can_win">;
/** The highest that a figure's feet may be, for its head to stay on the board. */
const HIGHEST = -372;

function Pawns({ heroes, active }: Pick<Props, "heroes" | "active">) {
  const places = heroes.map((hero, index) => {
    const sharing = heroes.filter(({ space }) => space === hero.space);
    const [x, y] = pointOf(hero.space);
    const aside = (sharing.indexOf(hero) - (sharing.length - 1) / 2) * 62;
    return { ...hero, index, x: Math.max(-462, Math.min(452, x + aside)), y: Math.max(y + 16, HIGHEST) };
  });
  return (
    <>
      {places
        .sort((a, b) => a.y - b.y)
        .map(({ index, x, y, homeland, can_win }) => (
          <g key={index} class="st-pawn" style={{ transform: `translate(${x}px, ${y}px) scale(1.02)` }}>
            {index === active && <ellipse cy="4" rx="54" ry="25" class="st-glow" />}
            <g class={index === active ? "st-bob" : undefined}>
              <Figure hero={index} homeland={homeland} crowned={can_win} />
            </g>
          </g>
        ))}
    </>
  );
}

interface Props {
  board: string[];
  heroes: Standing[];
  active?: number;
  rolled?: number | null;
  rolling?: boolean;
  /** A tap on the die, beside the button that does the same. */
  roll?(): void;
  spots?: Spot[];
  /** Comes close to the spots, which are then large enough to tap. */
  close?: boolean;
}

function frameOf(spots: Spot[]) {
  const [xs, ys] = [0, 1].map((axis) => spots.map(({ space }) => pointOf(space)[axis]));
  const size = Math.max(400, ...[xs, ys].map((all) => Math.max(...all) - Math.min(...all))) + 130;
  const start = (all: number[]) =>
    Math.max(-506, Math.min(506 - size, (Math.min(...all) + Math.max(...all) - size) / 2));
  return `${start(xs)} ${start(ys)} ${size} ${size}`;
}

export function Realm({ board, heroes, active, rolled, rolling, roll, spots = [], close }: Props) {
  const scenery = useMemo(() => <Scenery />, []);
  const spaces = useMemo(
    () => board.map((marker, space) => <Space key={space} space={space} marker={marker} />),
    [board.join()],
  );
  return (
    <svg
      class="st-realm"
      viewBox={close ? frameOf(spots) : "-512 -522 1024 1032"}
      role="group"
      aria-label={say("board")}
    >
      {scenery}
      {spaces}
      {spots.length > 0 && (
        <rect x="-506" y="-506" width="1012" height="1012" rx="36" fill="#1c120b" opacity="0.3" />
      )}
      {spots.map(({ space }) => (
        <Space key={space} space={space} marker={board[space]} />
      ))}
      <g class={roll && "st-target"} onPointerUp={roll}>
        <circle r="92" fill={roll ? "#ffe14a" : "#d9c48f"} stroke="#ffffff70" stroke-width="8" />
        <circle r="80" fill={active === undefined ? "#6da05a" : seatColour(active)} />
        <g transform="scale(1.3)">
          <g class={rolling ? "st-tumble" : undefined}>
            <Face sides={6} value={rolled ?? 0} />
          </g>
        </g>
      </g>
      <Pawns heroes={heroes} active={active} />
      {spots.map((spot) => (
        <Target key={spot.space} {...spot} />
      ))}
    </svg>
  );
}
