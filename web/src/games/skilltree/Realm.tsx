/** The board: each homeland is a loop that touches the ring at its gate. */
import { useMemo } from "preact/hooks";
import { Glyph, seatColour, seatShape } from "../../kit/art";
import { Face } from "./Dice";
import { at, pointOf } from "./layout";
import type { Hero } from "./model";
import { icons, Marker, TRIBES } from "./pictures";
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
      aria-label={number ? `${number} ${label}` : label}
      data-space={space}
      onClick={pick}
      onKeyDown={press}
    >
      <circle r="56" fill="transparent" />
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
    <g transform={`${at(pointOf(space))} scale(${marker === "castle" ? 1.32 : 1})`}>
      {space < 16 && space % 4 === 0 && (
        <rect
          x="-41"
          y="-41"
          width="82"
          height="84"
          rx="16"
          fill="#5c5148"
          stroke="#fff6e2"
          stroke-width="3"
        />
      )}
      <Marker marker={marker} />
    </g>
  );
}

type Figure = Pick<Hero, "space" | "homeland" | "level">;
const PIN = "M0 16-27-12a38 38 0 1 1 54 0z";

function Pawn({
  heroes,
  index,
  active,
  crowned,
}: {
  heroes: Figure[];
  index: number;
  active: boolean;
  crowned: boolean;
}) {
  const hero = heroes[index];
  const sharing = heroes.filter(({ space }) => space === hero.space);
  const [x, y] = pointOf(hero.space);
  const aside = (sharing.indexOf(hero) - (sharing.length - 1) / 2) * 56;
  return (
    <g
      class="st-pawn"
      style={{ transform: `translate(${x + aside}px, ${Math.max(y + 8, -408)}px) scale(1.12)` }}
    >
      <ellipse cy="18" rx="28" ry="11" fill="#0008" />
      <g class={active ? "st-bob" : undefined} stroke-linejoin="round">
        <path d={PIN} stroke="#1c120b" stroke-width="20" />
        <path d={PIN} fill={seatColour(index)} stroke={active ? "#ffc94a" : "#fff"} stroke-width="6" />
        <Glyph d={icons[TRIBES[hero.homeland]]} y={-39} size={52} fill="#fff" />
        <path d={seatShape(index)} transform="translate(0 -2) scale(0.9)" fill="#fff" />
        {crowned && <Glyph d={icons.crown} x={32} y={-62} size={50} fill="#ffc94a" outline="#33231a" />}
      </g>
    </g>
  );
}

interface Props {
  board: string[];
  heroes: Figure[];
  winLevel: number;
  active?: number;
  rolled?: number | null;
  rolling?: boolean;
  /** A tap on the die, beside the button that does the same. */
  roll?(): void;
  spots?: Spot[];
}

export function Realm({ board, heroes, winLevel, active, rolled, rolling, roll, spots = [] }: Props) {
  const scenery = useMemo(() => <Scenery />, []);
  const spaces = useMemo(
    () => board.map((marker, space) => <Space key={space} space={space} marker={marker} />),
    [board],
  );
  return (
    <svg class="st-realm" viewBox="-506 -506 1012 1012" role="group" aria-label={say("board")}>
      {scenery}
      {spaces}
      {spots.length > 0 && (
        <rect x="-506" y="-506" width="1012" height="1012" rx="36" fill="#1c120b" opacity="0.45" />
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
      {heroes.map(({ level }, index) => (
        <Pawn
          key={index}
          heroes={heroes}
          index={index}
          active={index === active}
          crowned={level >= winLevel}
        />
      ))}
      {spots.map((spot) => (
        <Target key={spot.space} {...spot} />
      ))}
    </svg>
  );
}
