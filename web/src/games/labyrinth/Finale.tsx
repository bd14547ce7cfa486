/** The winner in the castle's treasury, with all that they found. */

import { seatLivery } from "../sliding/pieces";
import { Backdrop, Party, Place, Spoils } from "../sliding/scenery";
import type { RaceTable } from "../sliding/view";
import { INK, LOOK } from "./generated";

const ARCH = "M114 84V44a36 36 0 0 1 72 0v40z";
const HEAP = "M-62 30Q-44 2-22-2-8-16 8-6 40-4 62 30z";
const COINS = "M-36 16h5M-20 6h5M-4-2h5M14 6h5M32 18h5M-12 20h5M8 22h5M-46 25h5M42 26h5";

export function Finale({ table, happy }: { table: RaceTable; happy: boolean }) {
  const winners = table.result?.winners ?? [];
  return (
    <Backdrop>
      <pattern id="castle-bricks" width="26" height="18" patternUnits="userSpaceOnUse">
        <rect width="26" height="18" fill={happy ? LOOK.wall : "#54384a"} />
        <path d="M0 0h26M0 9h26M6 0v9M19 9v9" stroke={INK} stroke-opacity="0.35" />
      </pattern>
      <rect width="300" height="100" fill="url(#castle-bricks)" />
      <path d={ARCH} fill={happy ? "#ffd873" : "#1b2a55"} />
      {happy ? (
        <path
          d="M150 60 120 24l10-10zM150 60l-7-52h14zM150 60l20-46 10 10zM150 60l-36-6V42zM150 60l36-18v12z"
          fill="#fff6cf"
        />
      ) : (
        <path
          d="M172 22a8 8 0 1 0 6 12 7 7 0 0 1-6-12M128 30h2v2h-2zM136 18h2v2h-2zM121 46h2v2h-2z"
          fill="#fff3c4"
        />
      )}
      <path d={ARCH} fill="none" stroke={INK} stroke-width="11" />
      <path
        d={ARCH}
        fill="none"
        stroke={happy ? "#e5d2a8" : "#9a93a3"}
        stroke-width="8"
        stroke-dasharray="11 1.500"
      />
      <path d="M0 80h300v20H0z" fill={happy ? LOOK.floor : "#8c8090"} stroke={INK} />
      {[52, 248].map((x) => (
        <g key={x}>
          <Place x={x} y={0}>
            <path
              d="M-13 0h26v36L0 28l-13 8z"
              fill={LOOK.frame}
              stroke={LOOK.frame_edge}
              stroke-width="1.500"
            />
            <path d="M0 8l6 8-6 8-6-8z" fill="#ffc928" />
          </Place>
          <Place x={x} y={62}>
            <path d={HEAP} fill={happy ? "#ffc928" : "#b98f35"} stroke={INK} stroke-width="1.200" />
            <path d={COINS} stroke="#fff3b0" stroke-width="2.500" stroke-linecap="round" />
          </Place>
        </g>
      ))}
      <Spoils
        hoard="castle"
        treasures={winners.flatMap((seat) => table.view.found[seat]).slice(0, 16)}
        gap={56}
      />
      <Party liveries={winners.map(seatLivery)} x={150} y={58} scale={winners.length > 2 ? 0.5 : 0.72} />
    </Backdrop>
  );
}
