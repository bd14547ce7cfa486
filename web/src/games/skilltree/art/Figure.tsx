/** The heroes: one of each tribe, cloaked in the colour of its team. */
import type { ComponentChildren } from "preact";
import { seatColour, seatShape } from "../../../kit/art";

const INK = "#24150c";
const GOLD = "#ffc94a";

function Eyes({ y, apart, size = 5 }: { y: number; apart: number; size?: number }) {
  return (
    <g stroke="none" fill={INK}>
      {[-apart, apart].map((x) => (
        <g key={x} transform={`translate(${x + 2} ${y}) scale(${size / 5})`}>
          <ellipse rx="4.200" ry="5" />
          <circle cx="1.300" cy="-1.800" r="1.600" fill="#fff" />
        </g>
      ))}
    </g>
  );
}

/** A shape and its mirror image. */
function Both({ children }: { children: ComponentChildren }) {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

/** A stroke with an outline, such as an antler or a staff. */
function Rod({ d, colour, width = 5 }: { d: string; colour: string; width?: number }) {
  return (
    <g fill="none">
      <path d={d} stroke-width={width + 6} />
      <path d={d} stroke={colour} stroke-width={width} />
    </g>
  );
}

interface Tribe {
  skin: string;
  /** About 70 across, centred on 0, 0. */
  Head(): ComponentChildren;
  /** Held at 0, 0. */
  Arm(): ComponentChildren;
}

const TRIBES: Record<string, Tribe> = {
  desert: {
    skin: "#f0b544",
    Head: () => (
      <>
        <path d="M0-35C44-35 50 10 17 31h-34C-50 10-44-35 0-35z" fill="#d97f24" />
        <Both>
          <path d="M25-17l9-3M28-4h10M26 9l7 4" stroke="#1f8f94" stroke-width="5" />
        </Both>
        <path d="M0-27c30 0 29 30 17 43Q0 31-17 16C-29 3-30-27 0-27z" fill="#f7cf6a" />
        <path d="M0-24l6 7-6 7-6-7z" fill="#1f8f94" stroke-width="2" />
        <Eyes y={-2} apart={11} />
        <path d="M3 15v11m0 0l-4 5m4-5l4 5" stroke="#d62f3c" fill="none" />
        <path d="M-9 11q11 8 22-1" fill="none" stroke-width="2.500" />
      </>
    ),
    Arm: () => (
      <>
        <path d="M-3-8C2-26-4-42-2-62 16-48 17-24 5-8z" fill="#e9f1f5" />
        <Rod d="M-9-7h19M0-6v16" colour={GOLD} width={4} />
      </>
    ),
  },
  cave: {
    skin: "#9a9cb0",
    Head: () => (
      <>
        <path d="M-19-22l-5-19 12 6 4 11zM-5-24l6-25 10 12-2 14zM12-22l13-14 1 17z" fill="#b98cf5" />
        <path d="M-22-27h42l13 13 2 27-12 16h-46l-12-15 2-29z" fill="#a9abbf" />
        <path d="M-33 13l10 14h45l11-14-12 6h-43z" fill="#7d7f96" stroke="none" />
        <path d="M-24-9h50M-14-26l4 8-4 5M-8 14h21" fill="none" stroke-width="2.500" />
        <path d="M-19-8h14v8q-7 5-14 0zM8-8h14v8q-7 5-14 0z" fill="#7df3ff" stroke-width="2.500" />
        <path d="M-32-14l11-12h7q-2 9-9 8-2 7-9 4" fill="#6fae4e" stroke="none" />
      </>
    ),
    Arm: () => (
      <>
        <Rod d="M0 22V-34" colour="#a06a38" />
        <path d="M-9-53h24l3 5v14l-3 5H-9l-3-5v-14z" fill="#c9ced9" />
        <path d="M3-52v22" stroke={GOLD} stroke-width="5" />
      </>
    ),
  },
  wasteland: {
    skin: "#8fca48",
    Head: () => (
      <>
        <Both>
          <Rod d="M7-22q3-24 22-22" colour="#8fca48" width={2} />
          <circle cx="30" cy="-43" r="5" fill="#ff8a3c" />
        </Both>
        <path d="M0-27c38 0 33 36 13 51Q0 33-13 24C-33 9-38-27 0-27z" fill="#a3d95a" />
        <path d="M-17 17Q0 33 17 17 0 23-17 17" fill="#74ab35" stroke="none" />
        <Both>
          <ellipse cx="17" cy="-6" rx="13" ry="15" fill="#fff8d9" />
        </Both>
        <Eyes y={-5} apart={16} size={7.5} />
        <path d="M-7 15q8 7 16-1" fill="none" stroke-width="2.500" />
      </>
    ),
    Arm: () => (
      <>
        <Rod d="M0 34V-44" colour="#a06a38" width={4} />
        <path d="M0-72l9 22-9 8-9-8z" fill="#e9f1f5" />
        <path d="M2-40l14 3-5 5 4 6-13-3z" fill="#ff8a3c" stroke-width="2" />
      </>
    ),
  },
  forest: {
    skin: "#c9884a",
    Head: () => (
      <>
        <Both>
          <Rod d="M11-22q4-14 21-19M17-33l-3-13M26-39l1-10" colour="#f6e7c4" width={4} />
          <path d="M20-14q14-11 25-4-5 16-23 14z" fill="#c9884a" />
          <path d="M27-11q6-4 11-4-4 6-11 4" fill="#f4b9a4" stroke="none" />
        </Both>
        <path d="M0-27c33 0 29 32 15 46Q0 37-15 19C-29 5-33-27 0-27z" fill="#d79a5a" />
        <path d="M1 2q13 4 13 15Q1 34-12 17-12 6 1 2" fill="#fff1da" stroke="none" />
        <path d="M-4-19h0M5-20h0M1-13h0" stroke="#fff1da" stroke-width="4" />
        <Eyes y={-3} apart={12} />
        <path d="M-3 11h9l-4.500 5zM1.500 16v4" fill={INK} />
      </>
    ),
    Arm: () => (
      <>
        <Rod d="M0 34V-40q-10-10-3-18" colour="#7a5230" width={4} />
        <circle cx="5" cy="-53" r="9" fill="#8ff0a4" />
        <path d="M2-56l3-2" stroke="#fff" />
      </>
    ),
  },
};

export interface Likeness {
  hero: number;
  homeland: string;
  /** Of a level to win. */
  crowned?: boolean;
}

const OUTLINED = {
  stroke: INK,
  "stroke-width": 3,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
} as const;

function Head({ homeland, crowned }: Omit<Likeness, "hero">) {
  const tribe = TRIBES[homeland];
  return (
    <g {...OUTLINED}>
      <tribe.Head />
      {crowned && <path d="M-17-22l-5-24 13 10 9-15 9 15 13-10-5 24q-17 4-34 0z" fill={GOLD} />}
    </g>
  );
}

/** What a figure stands on, centred on 0, 0. */
export function Base({ colour, radius = 38 }: { colour: string; radius?: number }) {
  return (
    <>
      <ellipse cx="5" cy="9" rx={radius + 7} ry="15" fill="#0006" />
      <g {...OUTLINED} fill={colour}>
        <ellipse cy="6" rx={radius} ry="13" />
        <ellipse cy="6" rx={radius} ry="13" fill="#0005" />
        <ellipse rx={radius} ry="13" />
        <ellipse rx={radius - 5} ry="9" fill="#fff4" stroke="none" />
      </g>
    </>
  );
}

/** About 110 across and 150 tall, with its feet on 0, 0. */
export function Figure({ hero, homeland, crowned }: Likeness) {
  const { skin, Arm } = TRIBES[homeland];
  const colour = seatColour(hero);
  return (
    <>
      <Base colour={colour} />
      <g {...OUTLINED}>
        <Both>
          <path d="M4-18h14v10q7 2 7 9H4z" fill="#5a3a22" />
        </Both>
        <path d="M-17-74h34Q31-48 33-15 0-5-33-15-31-48-17-74z" fill={colour} />
        <path d="M12-72h4Q29-48 31-16l-14 3q3-30-5-59" fill="#0004" stroke="none" />
        <path d="M-18-60q-6 16-7 34" stroke="#fff6" fill="none" stroke-width="4" />
        <path d="M-30-20Q0-11 30-20" stroke={GOLD} fill="none" stroke-width="4" />
        <path d={seatShape(hero)} transform="translate(0 -40) scale(1.35)" fill="#fff" stroke="none" />
        <Rod d="M-20-62q-13 8-13 20" colour={colour} width={9} />
        <circle cx="-33" cy="-38" r="7" fill={skin} />
        <Rod d="M20-62q8 14 20 17" colour={colour} width={9} />
        <g transform="translate(44 -43) rotate(6)">
          <Arm />
          <circle r="7" fill={skin} />
        </g>
      </g>
      <g transform="translate(0 -94)">
        <Head homeland={homeland} crowned={crowned} />
      </g>
    </>
  );
}

export const StandingHero = (likeness: Likeness) => (
  <svg class="st-standee" viewBox="-68 -150 136 176" aria-hidden="true">
    <Figure {...likeness} />
  </svg>
);

export function HeroMedal({ hero, homeland, crowned }: Likeness) {
  return (
    <svg class="st-medal" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="47" fill={seatColour(hero)} stroke="#fff" stroke-width="4" />
      <g transform="translate(0 5) scale(0.98)">
        <Head homeland={homeland} crowned={crowned} />
      </g>
      <circle cx="-32" cy="32" r="17" fill="#fff" />
      <path d={seatShape(hero)} transform="translate(-32 32) scale(1.3)" fill={seatColour(hero)} />
    </svg>
  );
}
