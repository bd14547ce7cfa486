/** The board: four homelands round a lake, each a loop that touches the ring at its gate. */
import { Glyph, seatColour, seatShape } from "../../kit/art";
import { Face } from "./Dice";
import { bearing, centreOf, LANDS, LOOP, loopAngle, type Point, pointOf, polar, RING } from "./layout";
import type { Hero } from "./model";
import { icons, Marker, TRIBES } from "./pictures";
import { say } from "./words";

const TERRAIN = [
  { light: "#f2d488", dark: "#cf9c45", ink: "#8a5c17", scenery: ["great-pyramid", "cactus", "palm-tree"] },
  {
    light: "#77738c",
    dark: "#3b3850",
    ink: "#1f1c30",
    scenery: ["crystal-cluster", "stalagtite", "mushrooms"],
  },
  { light: "#dd8a5f", dark: "#a04530", ink: "#5e2015", scenery: ["volcano", "dead-wood", "animal-skull"] },
  { light: "#8cc073", dark: "#41804a", ink: "#1d4d2b", scenery: ["oak", "pine-tree", "pine-tree"] },
];
/** x, y and size in the top left quarter. */
const SCENERY = [
  [-62, -432, 96],
  [-440, -60, 84],
  [-456, -456, 56],
  [-348, -48, 58],
  [-46, -340, 54],
];
const MIRRORS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

const at = ([x, y]: Point) => `translate(${x} ${y})`;

function Arrow({ point, degrees }: { point: Point; degrees: number }) {
  return <path d="M-4-8 5 0-4 8" transform={`${at(point)} rotate(${degrees})`} class="st-arrow" />;
}

function Homeland({ land }: { land: number }) {
  const { light, dark, ink, scenery } = TERRAIN[land];
  const [mx, my] = MIRRORS[land];
  const [x, y] = centreOf(land);
  return (
    <>
      <radialGradient id={`st-land-${land}`} gradientUnits="userSpaceOnUse" cx={x} cy={y} r="340">
        <stop stop-color={light} />
        <stop offset="1" stop-color={dark} />
      </radialGradient>
      <path
        d="M0 0V-240q22-70 0-130t0-130H-470q-30 0-30 30V0q70 22 130 0t130 0z"
        transform={`rotate(${90 * land})`}
        fill={dark}
      />
      <circle cx={x} cy={y} r="212" fill={`url(#st-land-${land})`} />
      {SCENERY.map(([sx, sy, size], n) => (
        <Glyph key={n} d={icons[scenery[n % 3]]} x={sx * mx} y={sy * my} size={size} fill={`${ink}a8`} />
      ))}
      <Glyph d={icons[TRIBES[LANDS[land]]]} x={x} y={y - 22} size={112} fill={`${ink}b8`} />
      <text x={x} y={y + 66} class="st-land-name" stroke={ink}>
        {say(`land.${LANDS[land]}`)}
      </text>
    </>
  );
}

function Roads() {
  const road = (radius: number, [x, y]: Point, fill: string, edge: string) => (
    <g key={`${x} ${y}`} fill="none">
      <circle cx={x} cy={y} r={radius} stroke={edge} stroke-width="44" />
      <circle cx={x} cy={y} r={radius} stroke={fill} stroke-width="36" />
    </g>
  );
  return (
    <>
      <radialGradient id="st-lake">
        <stop stop-color="#17476b" />
        <stop offset="1" stop-color="#3389ad" />
      </radialGradient>
      <circle r={RING} fill="url(#st-lake)" />
      {Array.from({ length: 10 }, (_, n) => (
        <path
          key={n}
          d="M-21 0q7-9 14 0t14 0t14 0"
          transform={at(polar(n % 2 ? 132 : 160, n * 36))}
          class="st-wave"
        />
      ))}
      {LANDS.map((_, land) => road(LOOP, centreOf(land), "#ecdab0", "#0004"))}
      {road(RING, [0, 0], "#c5e0ee", "#17476b")}
      {Array.from({ length: 16 }, (_, n) => bearing(0) + 22.5 * (n + 0.5)).map((angle) => (
        <Arrow key={angle} point={polar(RING, angle)} degrees={angle + 90} />
      ))}
      {LANDS.flatMap((_, land) =>
        [-0.6, 0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.6].map((place) => {
          const angle = loopAngle(land, place);
          return (
            <Arrow key={`${land} ${place}`} point={polar(LOOP, angle, centreOf(land))} degrees={angle - 90} />
          );
        }),
      )}
    </>
  );
}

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
      aria-label={label}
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

type Figure = Pick<Hero, "space" | "homeland" | "level">;

interface Props {
  board: string[];
  heroes: Figure[];
  winLevel: number;
  active?: number;
  rolled?: number | null;
  rolling?: boolean;
  spots?: Spot[];
}

export function Realm({ board, heroes, winLevel, active, rolled, rolling, spots = [] }: Props) {
  return (
    <svg class="st-realm" viewBox="-506 -506 1012 1012" role="group" aria-label={say("board")}>
      <g>
        <rect x="-506" y="-506" width="1012" height="1012" rx="36" fill="#3a2618" />
        {LANDS.map((name, land) => (
          <Homeland key={name} land={land} />
        ))}
        <Roads />
        <circle r="92" fill="#d9c48f" stroke="#ffffff70" stroke-width="8" />
        <circle r="80" fill={active === undefined ? "#6da05a" : seatColour(active)} />
        <g transform="scale(1.3)">
          <g class={rolling ? "st-tumble" : undefined}>
            <Face sides={6} value={rolled ?? 0} />
          </g>
        </g>
        {board.map((marker, space) => (
          <g key={space} transform={`${at(pointOf(space))} scale(${marker === "castle" ? 1.32 : 1})`}>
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
        ))}
        {heroes.map((hero, index) => {
          const sharing = heroes.filter(({ space }) => space === hero.space);
          const [x, y] = pointOf(hero.space);
          const aside = (sharing.indexOf(hero) - (sharing.length - 1) / 2) * 50;
          return (
            <g
              key={index}
              class="st-pawn"
              style={{ transform: `translate(${x + aside}px, ${Math.max(y, -420)}px)` }}
            >
              <ellipse cy="16" rx="24" ry="9" fill="#0007" />
              <g class={index === active ? "st-bob" : undefined}>
                <path
                  d="M0 16-27-12a38 38 0 1 1 54 0z"
                  fill={seatColour(index)}
                  stroke="#fff"
                  stroke-width="5"
                />
                <Glyph d={icons[TRIBES[hero.homeland]]} y={-39} size={52} fill="#fff" />
                <path d={seatShape(index)} transform="translate(0 -2) scale(0.9)" fill="#fff" />
                {hero.level >= winLevel && (
                  <Glyph d={icons.crown} x={28} y={-66} size={44} fill="#ffc94a" outline="#33231a" />
                )}
              </g>
            </g>
          );
        })}
      </g>
      {spots.map((spot) => (
        <Target key={spot.space} {...spot} />
      ))}
    </svg>
  );
}
