/** The box art of each game. */
import icons from "@py/games/icons.txt?icons";
import type { ComponentChildren } from "preact";
import { Glyph } from "../kit/art";
import "./accents.css";

const ARMS = ["V-20", "H20", "V20", "H-20"];

/** A field of path tiles, different for each seed. */
function Paths({ seed, floor, loose = -1 }: { seed: number; floor: string; loose?: number }) {
  const shapes = [5, 10, 6, 12, 3, 9, 7, 13, 14, 11];
  return (
    <g fill="none" stroke-width="13" stroke={floor}>
      {Array.from({ length: 36 }, (_, index) => {
        const [row, column] = [Math.floor(index / 9), index % 9];
        const tile = shapes[Math.floor(Math.abs(Math.sin(index * 7.3 + seed)) * 997) % 10];
        return (
          <g key={index} transform={`translate(${column * 41 + (row === loose ? -12 : 4)} ${row * 41 + 13})`}>
            <rect
              x="-20"
              y="-20"
              width="40"
              height="40"
              rx="4"
              fill="rgb(255 255 255 / 0.08)"
              stroke="none"
            />
            <path d={ARMS.map((arm, side) => ((tile >> side) & 1 ? `M0 0${arm}` : "")).join("")} />
            <circle r="6.500" fill={floor} stroke="none" />
          </g>
        );
      })}
    </g>
  );
}

function Medal({ icon, fill, ink }: { icon: string; fill: string; ink: string }) {
  return (
    <g transform="translate(160 75)">
      <circle r="54" cy="4" fill="rgb(0 0 0 / 0.35)" />
      <circle r="52" fill={fill} stroke="#ffd873" stroke-width="5" />
      <Glyph d={icons[icon]} size={70} fill={ink} />
    </g>
  );
}

function PlayingCard({ x, turn, suit, colour }: { x: number; turn: number; suit: string; colour: string }) {
  return (
    <g transform={`translate(${x} 88) rotate(${turn})`}>
      <rect x="-30" y="-44" width="60" height="88" rx="7" fill="#fffaf0" stroke="rgb(0 0 0 / 0.3)" />
      <path d={suit} fill={colour} />
    </g>
  );
}

const HEART = "M0 15C-27-3-10-23 0-8 10-23 27-3 0 15";
const DIAMOND = "M0-18 14 0 0 18-14 0z";
const SPADE = "M0-17C27 2 12 17 2 7l4 11H-6l4-11C-12 17-27 2 0-17";
const SHOPS = ["#f2c230", "#e2524a", "#3f8fe0", "#45b36b"];
const BRANCHES = [30, 75, 120].flatMap((y) => [28, 76, 244, 292].map((x) => [x, y]));

const SCENES: Record<string, [string, ComponentChildren]> = {
  labyrinth: [
    "#24386b",
    <>
      <Paths seed={1} floor="#d9b877" loose={1} />
      <Medal icon="cut-diamond" fill="#16244a" ink="#8fe3ff" />
    </>,
  ],
  "labyrinth-travel": [
    "#0f6470",
    <>
      <Paths seed={5} floor="#ecd9a4" />
      <Medal icon="key" fill="#0a434b" ink="#ffd873" />
    </>,
  ],
  "labyrinth-coop": [
    "#2c4a26",
    <>
      <Paths seed={9} floor="#b9a97c" loose={2} />
      <Medal icon="goblin-head" fill="#1a2f17" ink="#a7e06b" />
    </>,
  ],
  "magic-maze": [
    "#5a2a7a",
    <>
      <Paths seed={3} floor="#8a56ad" />
      {SHOPS.map((fill, index) => (
        <circle
          key={fill}
          cx={[45, 86, 250, 291][index]}
          cy={[95, 54, 95, 54][index]}
          r="14"
          fill={fill}
          stroke="#fff"
          stroke-width="3"
        />
      ))}
      <Medal icon="sands-of-time" fill="#38164f" ink="#ffd873" />
    </>,
  ],
  escape: [
    "#1d4f4a",
    <>
      <Paths seed={7} floor="#2b6b63" />
      <PlayingCard x={52} turn={-22} suit={SPADE} colour="#26201c" />
      <PlayingCard x={98} turn={-10} suit={HEART} colour="#c9302c" />
      <PlayingCard x={268} turn={22} suit={DIAMOND} colour="#c9302c" />
      <PlayingCard x={222} turn={10} suit={SPADE} colour="#26201c" />
      <Medal icon="wooden-door" fill="#113430" ink="#ffe9bd" />
    </>,
  ],
  skilltree: [
    "#6e2230",
    <>
      <path
        d="M28 30v90M76 30v90M244 30v90M292 30v90M28 120l48-45h168l48 45M28 30h48M244 30h48"
        fill="none"
        stroke="#c9855a"
        stroke-width="4"
      />
      {BRANCHES.map(([x, y], index) => (
        <circle
          key={index}
          cx={x}
          cy={y}
          r="13"
          fill={index % 3 ? "#4a1520" : "#ffd873"}
          stroke="#c9855a"
          stroke-width="3"
        />
      ))}
      <Medal icon="oak" fill="#451320" ink="#b6ec8a" />
    </>,
  ],
};

export function Cover({ game }: { game: string }) {
  const [ground, scene] = SCENES[game] ?? SCENES.labyrinth;
  return (
    <svg class="cover" viewBox="0 0 320 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="320" height="150" fill={ground} />
      {scene}
    </svg>
  );
}
