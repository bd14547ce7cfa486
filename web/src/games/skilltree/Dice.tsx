import { Glyph } from "../../kit/art";
import type { Die, Side } from "./model";
import { icons } from "./pictures";

const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];
export const IVORY = "#fffaf0";

interface FaceProps {
  sides: number;
  /** 0 is a die that has not been thrown. */
  value: number;
  colour?: string;
}

/** A die about 80 across, centred on 0, 0. */
export function Face({ sides, value, colour = IVORY }: FaceProps) {
  const ink = colour === IVORY ? "#33231a" : "#fff";
  const body = sides === 4 ? "M0-32 35 29h-70z" : "M-29-29h58v58h-58z";
  const rounded = { d: body, "stroke-linejoin": "round" as const };
  return (
    <>
      <path
        {...rounded}
        transform="translate(0 4)"
        fill="#2b1a10"
        stroke="#2b1a10"
        stroke-width="17"
        opacity="0.55"
      />
      <path
        {...rounded}
        fill={colour}
        stroke={colour === IVORY ? "#b39b73" : "#ffffffb0"}
        stroke-width="17"
      />
      <path {...rounded} fill={colour} stroke={colour} stroke-width="13" />
      {sides === 6 && value ? (
        [...PIPS[value]].map((pip) => (
          <circle key={pip} cx={(+pip % 3) * 19 - 19} cy={Math.floor(+pip / 3) * 19 - 19} r="7" fill={ink} />
        ))
      ) : (
        <text y={sides === 4 ? 24 : 15} font-size="42" font-weight="900" text-anchor="middle" fill={ink}>
          {value || "?"}
        </text>
      )}
    </>
  );
}

export const DieIcon = (face: FaceProps) => (
  <svg class="st-die" viewBox="-45 -43 90 88" role="img" aria-label={`d${face.sides} ${face.value || ""}`}>
    <Face {...face} />
  </svg>
);

interface PairsProps {
  sides: Pick<Side, "dice">[];
  /** For each pair: 1 if the first side wins it, -1 if the second does, or 0. */
  leads: number[];
  colours: string[];
  /** The dice have just left the hand, and are not sorted yet. */
  tumbling?: boolean;
  clashing?: boolean;
  label: string;
}

/** The first side's dice on the left of the second's, paired from the top. */
export function Pairs({ sides, leads, colours, tumbling, clashing, label }: PairsProps) {
  const rows = Math.max(...sides.map(({ dice }) => dice.length));
  const paired = leads.length;
  const y = (row: number) => (row - (rows - 1) / 2) * 96;
  const byId = (a: Die, b: Die) => a.id - b.id;
  const placed = sides
    .flatMap(({ dice }, side) =>
      (tumbling ? [...dice].sort(byId) : dice).map((die, row) => ({ ...die, side, row })),
    )
    .sort(byId);
  const height = Math.max(rows, 3) * 96 + 8;
  return (
    <svg class="st-pairs" viewBox={`-122 ${-height / 2} 244 ${height}`} role="img" aria-label={label}>
      {leads.map((lead, row) => (
        <g key={row} transform={`translate(0 ${y(row)})`}>
          <rect x="-116" y="-45" width="232" height="92" rx="20" fill="#1c120b" opacity="0.6" />
          <path
            d={lead ? `M${-7 * lead} -13L${8 * lead} 0 ${-7 * lead} 13` : "M-9-6h18M-9 6h18"}
            class="st-comparison"
            stroke={lead ? "#ffc94a" : "#d9ccb8"}
          />
        </g>
      ))}
      {placed.map(({ side, row, ...die }) => {
        const toward = side ? -1 : 1;
        const lost = leads[row] === -toward;
        const lunge = clashing && leads[row] === toward ? 26 : 0;
        return (
          <g
            key={die.id}
            class="st-slide"
            style={{ transform: `translate(${-toward * (66 - lunge)}px, ${y(row)}px)` }}
            opacity={paired && row >= paired ? 0.7 : 1}
          >
            <g key={die.value} class={tumbling ? "st-tumble" : clashing && lost ? "st-shake" : "st-turned"}>
              <Face {...die} colour={colours[side]} />
              {die.frozen && (
                <Glyph d={icons["snowflake-1"]} size={38} x={30} y={-28} fill="#d6f3ff" outline="#17557a" />
              )}
            </g>
          </g>
        );
      })}
    </svg>
  );
}

export const DiceRow = ({ faces, values }: { faces: number[]; values: number[] }) => (
  <span class="st-dice-row">
    {faces.map((sides, n) => (
      <DieIcon key={n} sides={sides} value={values[n] ?? 0} />
    ))}
  </span>
);
