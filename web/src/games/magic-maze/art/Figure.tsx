/** The four heroes, standing. The origin is the middle of their cell, and their heads reach a little above it. */
import type { ComponentChildren } from "preact";
import { LOOKS } from "../generated";
import type { Hero } from "../types";
import { Picture, Shape } from "./symbols";

const INK = "#241638";
const STEEL = "#dfe6ef";
const WOOD = "#96602e";
const GOLD = "#ffd75e";

const Both = ({ children }: { children: ComponentChildren }) => (
  <>
    {children}
    <g transform="scale(-1 1)">{children}</g>
  </>
);

const Shade = ({ d }: { d: string }) => <path d={d} fill={INK} opacity="0.22" stroke="none" />;
const Shine = ({ d }: { d: string }) => (
  <path d={d} fill="none" stroke="#fff" stroke-width="1.6" opacity="0.75" />
);
const Boots = () => (
  <Both>
    <path d="M1.500 8h6v4q3.500 1 3.500 4H1.500z" fill="#5d3a22" />
  </Both>
);

function Face({ skin, sad, y = -12 }: { skin: string; sad: boolean; y?: number }) {
  return (
    <g transform={`translate(0 ${y})`}>
      <ellipse rx="10.500" ry="9.500" fill={skin} />
      <Shade d="M8-6Q12 7 0 9.500C10 10 13 0 8-6" />
      <g stroke="none">
        <Both>
          <circle cx="6.600" cy="3.800" r="2" fill="#f2685f" opacity="0.45" />
          <ellipse cx="4" cy="0.400" rx="1.600" ry="2.100" fill={INK} />
        </Both>
        <path d="M-4.400-.4h.1M3.600-.4h.1" stroke="#fff" stroke-width="1.100" />
      </g>
      <path
        d={sad ? "M-2.400 6.400q2.400-2.400 4.800 0" : "M-2.600 4.600q2.600 2.600 5.200 0"}
        fill="none"
        stroke-width="1.100"
      />
    </g>
  );
}

const BODIES: Record<Hero, (sad: boolean) => ComponentChildren> = {
  yellow: (sad) => (
    <>
      <Boots />
      <path d="M-9-4h18l3 15h-24z" fill={LOOKS.yellow.hue} />
      <Shade d="M4-4h5l3 15H5z" />
      <path d="M-10.500 4h21v3h-21z" fill={WOOD} />
      <path d="M14 0v-19l2.700-5 2.700 5V0z" fill={STEEL} />
      <path d="M11.500-1h10.400v2.600H11.500z" fill={GOLD} />
      <circle cx="16" cy="4.500" r="3.200" fill="#c98a5b" />
      <Both>
        <path d="M9-21q5-1 4-11 8 8-2 17z" fill="#fffaea" />
      </Both>
      <Face skin="#c98a5b" sad={sad} />
      <path
        d="M-11.500-14q0-13 11.500-13t11.500 13q-5-2.500-9.500-2.500L0-12l-2-4.500q-4.500 0-9.500 2.500"
        fill={LOOKS.yellow.hue}
      />
      <Shade d="M3-26.500q8.500 2 8.500 12.500l-5-1.800Q7-22 3-26.500" />
      <Shine d="M-7-20q1-3 4-4" />
      <rect x="-20" y="-3" width="14" height="14" rx="3" fill={LOOKS.yellow.hue} />
      <circle cx="-13" cy="4" r="2.600" fill={STEEL} />
    </>
  ),
  red: (sad) => (
    <>
      <Boots />
      <path d="M-18-17h2.800v29H-18z" fill={WOOD} />
      <path d="M-16.500-16q-4-1-5-4-5 7 0 15 1-4 5-4z" fill={STEEL} />
      <path d="M-10-3h20q6 6 4 15h-28q-2-9 4-15" fill={LOOKS.red.hue} />
      <Shade d="M5-3h5q6 6 4 15H7z" />
      <Both>
        <circle cx="15" cy="4" r="3.300" fill="#f7c39c" />
      </Both>
      <Face skin="#f7c39c" sad={sad} y={-9} />
      <path d="M-11-9q2 4 5 3.500h12Q9-5 11-9q3 13-5 16l-2-1-4 6-4-6-2 1q-8-3-5-16" fill="#f2792b" />
      <path d={sad ? "M-3 1q3-3 6 0" : "M-3-1q3 3 6 0"} fill="none" stroke-width="1.100" />
      <ellipse cy="-5.500" rx="2.800" ry="2.200" fill="#f29a82" stroke-width="0.900" />
      <circle cy="-28" r="3" fill={GOLD} />
      <path d="M-12-14q0-13 12-13t12 13z" fill={LOOKS.red.hue} />
      <Shade d="M3-26.500q9 2 9 12.500H7q0-8-4-12.500" />
      <Shine d="M-7.500-19q1-4 4.500-5" />
      <rect x="-13" y="-16" width="26" height="4" rx="2" fill="#a81c22" />
    </>
  ),
  blue: (sad) => (
    <>
      <path d="M16-14h2.600v29H16z" fill={WOOD} />
      <path d="M17.300-25l4.500 6-4.500 6-4.500-6z" fill="#9ff0ff" />
      <path d="M-11-16h22q4 10 2 18h-26q-2-8 2-18" fill="#f1ecff" />
      <path d="M-7-3H7l6 18q-13 4-26 0z" fill={LOOKS.blue.hue} />
      <Shade d="M3-3h4l6 18-7 1.500z" />
      <path d="M-1 3l3.500 4.500L-1 12l-3.500-4.500z" fill={GOLD} stroke="none" />
      <circle cx="15.500" cy="3" r="3" fill="#8d5a3b" />
      <Face skin="#a9704a" sad={sad} y={-10} />
      <path d="M-9-18q3-10 5-15 4-4 13 1-5 0-5 2l5 12z" fill={LOOKS.blue.hue} />
      <Shade d="M1-31l3 1 5 12H3z" />
      <path d="M-17-15q17-10 32 0-16 3-32 0" fill={LOOKS.blue.hue} />
      <path d="M-7.500-21.500h15l1 2.500q-8-1.500-17 0z" fill={GOLD} stroke-width="0.900" />
      <Shine d="M-4.500-25l2-5" />
    </>
  ),
  green: (sad) => (
    <>
      <Boots />
      <path d="M-7-4H7l5 15-6-2-6 3-6-3-6 2z" fill={LOOKS.green.hue} />
      <Shade d="M3-4h4l5 15-6-2-2 1z" />
      <path d="M-9 3H9v2.600H-9z" fill={WOOD} />
      <path d="M14-11v26" fill="none" stroke-width="0.900" />
      <path d="M13.500-12q17 14 0 28 10-14 0-28" fill="#c98a3c" />
      <circle cx="-11" cy="3" r="3" fill="#fbd7b5" />
      <Both>
        <path d="M9-15l11-5q-2 10-11 12z" fill="#fbd7b5" />
      </Both>
      <Face skin="#fbd7b5" sad={sad} />
      <path d="M-11-11q-2-9 4-10H7q6 1 4 10-2-4-7-6-6 4-12 2z" fill="#7a3f1d" />
      <path d="M4-23q2-9 12-10-1 9-10 12z" fill="#d7f7a8" />
      <path d="M-13-17q4-13 12-15 8 4 13 15-12-5-25 0" fill={LOOKS.green.hue} />
      <Shade d="M-1-32q8 4 13 15l-6-2q-2-8-7-13" />
      <Shine d="M-7-22q2-4 5-6" />
    </>
  ),
};

/** Drawn twice: the first copy, with a thick pale line, is the rim that lifts it off any floor. */
export function Body({ hero, sad = false }: { hero: Hero; sad?: boolean }) {
  return (
    <g class="mm-figure">
      <g class="mm-rim">{BODIES[hero](sad)}</g>
      {BODIES[hero](sad)}
    </g>
  );
}

/** A hero on a base of its own colour and shape. */
export function Figure({ hero }: { hero: Hero }) {
  return (
    <g class={`mm-${hero}`}>
      <ellipse class="mm-cast-shadow" cx="2" cy="17" rx="22" ry="8" />
      <g transform="translate(0 16.500) scale(1 0.42)">
        <Shape hero={hero} class="mm-base-side" />
      </g>
      <g transform="translate(0 13.500) scale(1 0.42)">
        <Shape hero={hero} class="mm-base-top" />
      </g>
      <Body hero={hero} />
    </g>
  );
}

/** For use in HTML. */
export function HeroPicture({ hero }: { hero: Hero }) {
  return (
    <Picture>
      <g transform="translate(0 4.500) scale(0.9)">
        <Figure hero={hero} />
      </g>
    </Picture>
  );
}
