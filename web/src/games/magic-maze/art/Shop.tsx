/** The shops, where nobody walks: twelve trades in three kinds of house, darker than the floor and the heroes. */
import type { ComponentChildren } from "preact";
import { Icon } from "./symbols";

type Front = "stall" | "arch" | "gable";

const TRADES: [ware: string, front: Front, wall: string, trim: string, goods: string][] = [
  ["cupcake", "stall", "#7c4468", "#d98cae", "#ffc9dd"],
  ["book-cover", "arch", "#4d4a7d", "#9a94cf", "#f0d9a8"],
  ["flower-pot", "gable", "#4a6560", "#a8705a", "#c5e8a5"],
  ["cheese-wedge", "stall", "#75543f", "#d1a15c", "#ffe08a"],
  ["cut-diamond", "arch", "#3c5673", "#7fb0c4", "#bdf3ff"],
  ["boots", "gable", "#6b4c52", "#647c96", "#e6b384"],
  ["shiny-apple", "stall", "#53603f", "#8fb072", "#ff9d85"],
  ["lyre", "arch", "#6d3f57", "#c48f88", "#ffd98a"],
  ["teapot", "gable", "#4c5580", "#a3658c", "#d3e6ff"],
  ["t-shirt", "stall", "#3f6270", "#6fb3ae", "#ffcfae"],
  ["top-hat", "arch", "#5c4580", "#ad8ed6", "#e4d2ff"],
  ["present", "gable", "#764a45", "#5d8f84", "#ffb8c6"],
];
const PLOT = "M-24.500-24.500h49v49h-49z";
const WINDOW = "#2b1d40";
const CREAM = "#f3e3cb";

const FRONTS: Record<Front, (trim: string) => ComponentChildren> = {
  stall: (trim) => (
    <>
      <path d="M-17-12h34v28h-34z" fill={WINDOW} />
      <path
        d="M-17-20h34l3 8a4 4 0 0 1-8 0a4 4 0 0 1-8 0a4 4 0 0 1-8 0a4 4 0 0 1-8 0a4 4 0 0 1-8 0z"
        fill={trim}
      />
      <path
        d="M-10-20h6.500L-4-12a4 4 0 0 1-8 0zM3.500-20H10l2 8a4 4 0 0 1-8 0z"
        fill={CREAM}
        opacity="0.8"
      />
      <path d="M-19 15h38v4h-38z" fill="#a97b50" />
    </>
  ),
  arch: (trim) => (
    <>
      <path d="M-24-14h10M14-14h10M-24-3h6M18-3h6M-24 8h6M18 8h6" stroke={WINDOW} opacity="0.4" />
      <path d="M-14 17V-2a14 14 0 0 1 28 0v19z" fill={WINDOW} />
      <path
        d="M-15 17V-2a15 15 0 0 1 30 0v19"
        fill="none"
        stroke={trim}
        stroke-width="4"
        stroke-dasharray="6.200 1"
      />
      <path d="M-19 16h38v3h-38zM-3-20h6l-1 7h-4z" fill={CREAM} opacity="0.8" />
    </>
  ),
  gable: (trim) => (
    <>
      <path d="M-15-8h30v25h-30z" fill={WINDOW} />
      <path d="M-21-7 0-21 21-7z" fill={trim} />
      <path d="M-21-7 0-21 21-7" fill="none" stroke={CREAM} stroke-width="1.600" opacity="0.7" />
      <circle cy="-12.500" r="2.800" fill="#ffdf94" />
      <path d="M-19-5h4v22h-4zM15-5h4v22h-4zM-17 16h34v3h-34z" fill={trim} />
    </>
  ),
};

export function Shop({ variety }: { variety: number }) {
  const [ware, front, wall, trim, goods] = TRADES[variety % TRADES.length];
  return (
    <g style={{ color: goods }}>
      <path d={PLOT} fill={wall} />
      {FRONTS[front](trim)}
      <circle cy="4" r="11.500" fill="#ffcf7a" opacity="0.13" />
      <Icon name={ware} size={20} y={4} />
      <path d={PLOT} fill={wall} opacity="0.25" />
    </g>
  );
}
