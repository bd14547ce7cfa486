/** The winner on the beach with their treasures, by day or as the sun goes down. */

import { seatLivery } from "../sliding/pieces";
import { Backdrop, Party, Place, Spoils } from "../sliding/scenery";
import type { RaceTable } from "../sliding/view";
import { LOOK } from "./generated";

const FRONDS =
  "M0 0Q-16-16-32 2-16-5 0 0Q-6-22-24-18-8-12 0 0Q8-24 26-16 10-12 0 0Q22-12 32 8 16-2 0 0Q-18 0-18 18-10 6 0 0";

export function Finale({ table, happy }: { table: RaceTable; happy: boolean }) {
  const winners = table.result?.winners ?? [];
  return (
    <Backdrop>
      <linearGradient id="shore-sky" x2="0" y2="1">
        <stop stop-color={happy ? "#62c6f2" : "#3b3470"} />
        <stop offset="1" stop-color={happy ? "#e9f9f2" : "#f0906a"} />
      </linearGradient>
      <rect width="300" height="50" fill="url(#shore-sky)" />
      <circle cx="92" cy={happy ? 26 : 47} r="13" fill={happy ? "#ffe066" : "#ffc46b"} />
      <path d="M0 47h300v53H0z" fill={happy ? "#1f9db0" : "#234b73"} />
      <path
        d="M12 54q5-4 10 0t10 0M70 53q5-4 10 0t10 0M236 55q5-4 10 0t10 0"
        fill="none"
        stroke="#fff"
        opacity="0.7"
      />
      <Place x={212} y={45}>
        <path d="M-17-2h34l-6 8h-23z" fill="#8a4a1c" stroke="var(--maze-ink)" />
        <path d="M1-4v-24q14 10 14 24zM-2-4v-19q-10 8-12 19z" fill="#fffaf0" stroke="var(--maze-ink)" />
        <path d="M1-28v-5l8 2.500z" fill="#e8362d" />
      </Place>
      <path
        d="M-5 72Q70 54 150 58t155 12v35H-5z"
        fill={happy ? LOOK.floor : "#c4a58c"}
        stroke="#fff"
        stroke-width="3"
      />
      {[-1, 1].map((side) => (
        <g
          key={side}
          transform={`translate(${150 + 122 * side} 26) scale(${side} 1)`}
          stroke="var(--maze-ink)"
          stroke-linejoin="round"
        >
          <path d="M-2 0Q12 26 8 58h9Q18 24 3 0z" fill="#a9713a" />
          <path d={FRONDS} fill={happy ? "#35a84c" : "#256247"} />
          <path d="M-6 4a3.500 3.500 0 1 0 0-.1M1 6a3.500 3.500 0 1 0 0-.1" fill="#6b3714" />
        </g>
      ))}
      <Spoils
        hoard="shore"
        treasures={winners.flatMap((seat) => table.view.found[seat])}
        gap={winners.length > 1 ? 56 : 44}
      />
      <Party liveries={winners.map(seatLivery)} x={150} y={56} scale={winners.length > 2 ? 0.5 : 0.72} />
    </Backdrop>
  );
}
