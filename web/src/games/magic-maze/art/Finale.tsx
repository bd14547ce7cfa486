/** The getaway under the moon, or the lock-up with an empty glass. */
import { LOOKS } from "../generated";
import { HEROES, type Heist, type Hero } from "../types";
import { Body } from "./Figure";
import { Shop } from "./Shop";
import { Icon } from "./symbols";

const INK = "#241638";
/** The scene is never cropped, so its backdrop goes on to fill a box of any shape. */
const BACKDROP = "M-400-60H700V160H-400z";
const ROOFS = "V62l12-9 12 9v6h18V56l7-13 7 13v14h30l10-10 10 10h26V58h8v-6h6v6h8v12h27l13-12 13 12h13v10z";
const STARS = "M104 14h.1M131 27h.1M158 9h.1M187 20h.1M214 8h.1M236 30h.1M291 12h.1M283 44h.1M118 42h.1";

export function Finale({ table, happy }: { table: Heist; happy: boolean }) {
  return (
    <svg class="mm" viewBox="0 0 300 100" aria-hidden="true">
      {happy ? <Getaway /> : <LockUp caught={HEROES.filter((hero) => table.view.heroes[hero])} />}
    </svg>
  );
}

function Getaway() {
  return (
    <>
      <linearGradient id="mm-night" gradientUnits="userSpaceOnUse" x2="0" y2="100">
        <stop stop-color="#2a1b5c" />
        <stop offset="0.55" stop-color="#8a3f92" />
        <stop offset="0.8" stop-color="#ffa76b" />
      </linearGradient>
      <path d={BACKDROP} fill="url(#mm-night)" />
      {[-400, -200, 0, 200, 400].map((x) => (
        <path
          key={x}
          d={STARS}
          transform={`translate(${x})`}
          stroke="#fff6d6"
          stroke-width="1.800"
          stroke-linecap="round"
        />
      ))}
      <circle cx="262" cy="26" r="22" fill="#fff3c4" opacity="0.16" />
      <circle cx="262" cy="26" r="15" fill="#fff3c4" />
      {[-360, -140, 80, 300, 520].map((x) => (
        <path key={x} d={`M${x} 80${ROOFS}`} fill="#4a2a6b" />
      ))}
      <path d="M-400 78H700v82H-400z" fill="#3a2757" />
      <path d="M46 78h28l110 22H56z" fill="#ffe08a" opacity="0.35" />
      <path
        d="M0 78V16h8v-6h10v6h10v-6h10v6h10v-6h10v6h10v-6h16v68z"
        fill="var(--mm-shop)"
        stroke={INK}
        stroke-width="1.500"
      />
      {[0, 4, 3].map((variety, index) => (
        <g key={variety} transform={`translate(${15 + 26 * index} 32) scale(0.46)`}>
          <Shop variety={variety} />
        </g>
      ))}
      <g transform="translate(21 63) scale(0.6)">
        <Shop variety={7} />
      </g>
      <path d="M46 78V62a14 14 0 0 1 28 0v16z" fill="#ffe08a" stroke={INK} stroke-width="1.500" />
      <circle cx="76" cy="8" r="13" fill="#ff4d4d" opacity="0.35" />
      <path d="M71 10a5 6 0 0 1 10 0z" fill="#ff4d4d" />
      {HEROES.map((hero, index) => (
        <g key={hero} class={`mm-${hero}`} transform={`translate(${112 + 51 * index} 68)`}>
          <ellipse class="mm-cast-shadow" cy="19" rx="15" ry="3.500" />
          <g class="mm-cheering" style={{ animationDelay: `${-0.17 * index}s` }}>
            <g transform="rotate(7)">
              <Body hero={hero} />
            </g>
            <g class="mm-loot" transform="translate(2 -46)">
              <circle r="10.500" />
              <Icon name={LOOKS[hero].item} size={15} />
            </g>
          </g>
        </g>
      ))}
    </>
  );
}

function LockUp({ caught }: { caught: Hero[] }) {
  const bars = Array.from({ length: 9 }, (_, index) => `M${66 + 21 * index} 12v74`).filter(
    (_, index) => index % 2 === caught.length % 2,
  );
  return (
    <>
      <pattern id="mm-bricks" width="30" height="18" patternUnits="userSpaceOnUse">
        <path d="M0 0h30v18H0z" fill="#3b3057" />
        <path d="M0 0h30M0 9h30M8 0v9M23 9v9" stroke="#2a2142" stroke-width="1.200" />
      </pattern>
      <path d={BACKDROP} fill="url(#mm-bricks)" />
      <path d="M64 12h172v74H64z" fill="#1a1230" />
      <path d="M-400 84H700v76H-400z" fill="#2a2142" />
      <path d="M252 56 64 16v70h150z" fill="#ffe08a" opacity="0.2" />
      {caught.map((hero, index) => (
        <g key={hero} transform={`translate(${150 + 42 * (index - (caught.length - 1) / 2)} 66) scale(0.95)`}>
          <Body hero={hero} sad />
        </g>
      ))}
      <path d={`${bars.join("")}M64 12h172v73H64zM64 24h172`} fill="none" stroke="#8f97ad" stroke-width="3" />
      <g transform="translate(32 55)" stroke-linecap="round">
        <path
          d="M-14-26h28c0 16-12 20-12 26s12 10 12 26h-28c0-16 12-20 12-26s-12-10-12-26"
          fill="#cfe6f533"
          stroke="#c9bde6"
          stroke-width="1.500"
        />
        <path d="M-13 26q1-9 5-13l8-4 8 4q4 4 5 13z" fill="#eaa93b" />
        <path d="M-17-28h34M-17 28h34" stroke="#9a6230" stroke-width="5" />
      </g>
      <Guard />
    </>
  );
}

function Guard() {
  return (
    <g class="mm-figure" transform="translate(272 62) scale(1.2)">
      <path d="M-9 12h7v9h-11zM2 12h7l4 9H2z" fill={INK} />
      <path d="M-11-8h22q7 10 4 23h-30q-3-13 4-23" fill="#6685d1" />
      <path d="M-15 7h30v3.500h-30z" fill={INK} />
      <path d="M6-3l3 3-3 4-3-4z" fill="#ffd75e" stroke="none" />
      <ellipse cy="-15" rx="12" ry="10" fill="#8fb573" />
      <path d="M-8-18l5 2M6-18l-5 2M-5-14v1M3-14v1M-7-9q6 3 12 0" fill="none" />
      <path d="M-7-9l1-4 2 5zM5-9l-1-4-2 5z" fill="#fff" stroke-width="0.700" />
      <path d="M-11-21l-3-8q14-6 28 0l-3 8z" fill="#6685d1" />
      <path d="M-17-20q14-4 28-1-14 3-28 1" fill={INK} />
      <circle cy="-26" r="2.200" fill="#ffd75e" stroke="none" />
      <circle cx="-19" cy="-3" r="11" fill="#ffe08a" stroke="none" opacity="0.3" />
      <path d="M-23-8h8l1 11h-10zM-22-8q3-6 6 0" fill="#ffe08a" />
      <circle cx="-14" cy="3" r="3.200" fill="#8fb573" />
    </g>
  );
}
