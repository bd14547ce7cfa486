/** The country behind a fight or an ending. */
import { useId } from "preact/hooks";

interface Country {
  sky: [top: string, horizon: string];
  sun: string;
  far: [colour: string, shape: string];
  near: [colour: string, shape: string];
  ground: string;
}

const repeated = (places: number[], shape: (x: number, n: number) => string) => places.map(shape).join("");
const peaks = (x: number, n: number) => `M${x - 90} 200l70-${80 + (n % 3) * 25} 22 22 14-12L${x + 100} 200z`;

const COUNTRIES: Record<string, Country> = {
  desert: {
    sky: ["#4b3578", "#f6a85a"],
    sun: "#ffe6a1",
    far: [
      "#b9683f",
      "M90 200l85-95 85 95zM215 200l50-55 50 55zM610 200l100-115 100 115zM800 200l45-50 45 50z",
    ],
    near: ["#d9954a", "M0 200v-25q110-35 230 5t260-5 220 8 190-15v32z"],
    ground: "#c98a40",
  },
  cave: {
    sky: ["#15122a", "#51478a"],
    sun: "#9fe8ff55",
    far: [
      "#2b2550",
      repeated(
        [20, 130, 250, 340, 560, 650, 770, 880],
        (x, n) => `M${x - 45} 0l45 ${60 + (n % 3) * 30}L${x + 45} 0z`,
      ) + repeated([80, 290, 620, 830], peaks),
    ],
    near: [
      "#8d6ad6",
      repeated(
        [60, 240, 350, 550, 680, 850],
        (x) => `M${x} 200l-18-30 12 2 10 16 2-48 12 12-2 34 18-20-8 34z`,
      ),
    ],
    ground: "#453f66",
  },
  wasteland: {
    sky: ["#3a1626", "#e8703c"],
    sun: "#ffd08a",
    far: ["#6b2a26", `M520 200l95-125 20 8 22-8 105 125z${repeated([90, 280, 850], peaks)}`],
    near: ["#8f3d29", "M0 200v-40h60l15 25h150l12-32h50l20 36h380l18-40h70l15 30h110v21z"],
    ground: "#9a4d30",
  },
  forest: {
    sky: ["#17384a", "#9fd39a"],
    sun: "#f4ffd0",
    far: ["#3f7f68", repeated([60, 260, 640, 840], peaks)],
    near: [
      "#1f5a3c",
      repeated(
        [20, 85, 160, 240, 310, 590, 665, 730, 810, 880],
        (x, n) => `M${x - 32} ${204 + (n % 3) * 12}l18-36h-10l16-30h-8l16-36 16 36h-8l16 30h-10l18 36z`,
      ),
    ],
    ground: "#46803f",
  },
};

/** 900 by 300, with the horizon at 200. */
export function Landscape({ land }: { land: string }) {
  const id = useId();
  const { sky, sun, far, near, ground } = COUNTRIES[land];
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop offset="0.15" stop-color={sky[0]} />
        <stop offset="1" stop-color={sky[1]} />
      </linearGradient>
      <path d="M0 0h900v200H0z" fill={`url(#${id})`} />
      <circle cx="450" cy="170" r="86" fill={sun} opacity="0.2" />
      <circle cx="450" cy="170" r="58" fill={sun} opacity="0.6" />
      <path d={far[1]} fill={far[0]} />
      <path d={near[1]} fill={near[0]} />
      <path d="M0 198q450-16 900 0v102H0z" fill={ground} />
      <path d="M0 250q450 40 900 0v50H0z" fill="#0002" />
      <path
        d={repeated([70, 190, 300, 420, 520, 640, 760, 850], (x, n) => `M${x} ${212 + (n % 3) * 17}h26`)}
        stroke="#0002"
        stroke-width="4"
        stroke-linecap="round"
      />
    </>
  );
}

export const Backdrop = ({ land }: { land: string }) => (
  <svg class="st-backdrop" viewBox="0 0 900 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <Landscape land={land} />
  </svg>
);
