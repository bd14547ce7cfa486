/** The team before the last gate: open on a sunrise, or barred. */
import type { Escape } from "../types";
import { Portrait } from "./Portrait";

const ARCH = "M112 100V48a38 38 0 0 1 76 0v52z";

export function Finale({ table, happy }: { table: Escape; happy: boolean }) {
  return (
    <>
      <svg viewBox="0 0 300 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <pattern id="esc-stones" width="40" height="24" patternUnits="userSpaceOnUse">
          <rect width="40" height="24" fill={happy ? "#2d6159" : "#27383b"} />
          <path d="M0 0h40M0 12h40M10 0v12M30 12v12" stroke="#0c2322" stroke-width="1.400" />
        </pattern>
        <rect width="300" height="100" fill="url(#esc-stones)" />
        <path d={ARCH} fill={happy ? "#ffd98a" : "#0a1014"} />
        {happy ? (
          <>
            <path d="M150 58 120 26l9-9zM150 58l-6-47h12zM150 58l21-41 9 9z" fill="#fff3c9" />
            <circle cx="150" cy="58" r="15" fill="#ff9d3c" />
            <path d="M112 100V64q18-12 38-2 20-12 38-4v42z" fill="#6fae52" />
            <path d="M112 78 50 100h200l-62-22z" fill="#ffe9a8" opacity="0.550" />
          </>
        ) : (
          <path
            d="M124 20v80M137 12v88M150 10v90M163 12v88M176 20v80M114 38h72M112 60h76M112 82h76"
            stroke="#75828a"
            stroke-width="3.500"
          />
        )}
        <path d={ARCH} fill="none" stroke="#0c2322" stroke-width="12" />
        <path d={ARCH} fill="none" stroke="#a39c86" stroke-width="9" stroke-dasharray="12 1.500" />
        {[78, 222].map((x) => (
          <g key={x} transform={`translate(${x} 34)`}>
            {happy && <circle r="17" fill="#ffc94a" opacity="0.200" />}
            {happy && <path d="M0-12C9-1 5 5 0 5S-9-1 0-12" fill="#ffb13c" />}
            <path d="M-5 5h10L1.500 22h-3z" fill="#5a3a1e" />
          </g>
        ))}
      </svg>
      <div class={happy ? "esc-party" : "esc-party glum"}>
        {table.view.characters.map(({ portrait }, seat) => (
          <Portrait key={seat} of={portrait} />
        ))}
      </div>
    </>
  );
}
