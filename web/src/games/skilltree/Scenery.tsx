/** What is printed under the spaces: four homelands round a lake, and the roads. */

import { Glyph } from "../../kit/art";
import {
  CENTRES,
  HOMELANDS,
  LOOP_RADIUS,
  LOOP_STARTS,
  LOOP_STEP,
  RING_RADIUS,
  RING_STEP,
  TRIBES,
} from "./generated";
import { at, type Point, polar } from "./layout";
import { icons } from "./pictures";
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

function Arrow({ point, degrees }: { point: Point; degrees: number }) {
  return <path d="M-4-8 5 0-4 8" transform={`${at(point)} rotate(${degrees})`} class="st-arrow" />;
}

function Homeland({ land }: { land: number }) {
  const { light, dark, ink, scenery } = TERRAIN[land];
  const [mx, my] = MIRRORS[land];
  const [x, y] = CENTRES[land];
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
      <Glyph d={icons[TRIBES[land]]} x={x} y={y - 22} size={112} fill={`${ink}b8`} />
      <text x={x} y={y + 66} class="st-land-name" stroke={ink}>
        {say(`land.${HOMELANDS[land]}`)}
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
      <circle r={RING_RADIUS} fill="url(#st-lake)" />
      {Array.from({ length: 10 }, (_, n) => (
        <path
          key={n}
          d="M-21 0q7-9 14 0t14 0t14 0"
          transform={at(polar(n % 2 ? 132 : 160, n * 36))}
          class="st-wave"
        />
      ))}
      {HOMELANDS.map((_, land) => road(LOOP_RADIUS, CENTRES[land], "#ecdab0", "#0004"))}
      {road(RING_RADIUS, [0, 0], "#c5e0ee", "#17476b")}
      {Array.from({ length: 360 / RING_STEP }, (_, n) => RING_STEP * (n + 0.5)).map((angle) => (
        <Arrow key={angle} point={polar(RING_RADIUS, angle)} degrees={angle + 90} />
      ))}
      {HOMELANDS.flatMap((_, land) =>
        [-0.6, 0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.6].map((place) => {
          const angle = LOOP_STARTS[land] + place * LOOP_STEP;
          return (
            <Arrow
              key={`${land} ${place}`}
              point={polar(LOOP_RADIUS, angle, CENTRES[land])}
              degrees={angle - 90}
            />
          );
        }),
      )}
    </>
  );
}

export function Scenery() {
  return (
    <>
      <rect x="-506" y="-506" width="1012" height="1012" rx="36" fill="#3a2618" />
      {HOMELANDS.map((name, land) => (
        <Homeland key={name} land={land} />
      ))}
      <Roads />
    </>
  );
}
