/** At dusk a hero stands under the tree of skills, and a dragon comes. */
import { At, Glow, INK, Walker } from "../coverParts";

const FRUITS = [
  [112, 54, "#ff7a59"],
  [128, 28, "#ffd84d"],
  [160, 20, "#7fe0ff"],
  [192, 28, "#d6a0ff"],
  [208, 54, "#8fe07a"],
  [143, 52, "#ffd84d"],
  [177, 50, "#ff9ec4"],
] as const;

export default function Scene() {
  return (
    <>
      <path d="M0 0h320v150H0z" fill="#5b1d3a" />
      <path d="M0 34q160-16 320 0v116H0z" fill="var(--accent)" />
      <path d="M0 60q160-16 320 0v90H0z" fill="#d9573c" />
      <path d="M0 82q160-16 320 0v68H0z" fill="#f5a04a" />
      <path
        d="M0 98l14-8V66h4v4h4v-4h4v14h8V58l6-14l6 14v22h8V68h4v4h4v-4h4v24l30 14l120 2l34-30l18 16l22-22l30 28v50H0z"
        fill="#6e2240"
      />
      <path d="M0 130q160-50 320 0v20H0z" fill="#3d6b34" stroke={INK} stroke-width="1.300" />
      <path
        d="M104 70a22 22 0 0 1 4-40a28 24 0 0 1 34-20a26 20 0 0 1 38 0a28 24 0 0 1 32 20a22 22 0 0 1 4 40q-56 12-112 0"
        fill="#244d30"
        stroke={INK}
        stroke-width="1.300"
      />
      <path
        d="M160 92q-6-24-48-38M160 92q6-24 48-38M160 80l-17-28l-15-24M160 80l17-30l15-22M160 80V20"
        fill="none"
        stroke="#a8693a"
        stroke-width="4"
      />
      <At x={160} y={112}>
        <path d="M-7-36q3 26-13 36h40Q4-10 7-36" fill="#a8693a" />
      </At>
      {FRUITS.map(([x, y, fill]) => (
        <At key={x} x={x} y={y}>
          <Glow x={0} y={0} r={16} fill={fill} />
          <circle r="7.500" fill={fill} />
          <path d="M0-5q0 5 5 5q-5 0-5 5q0-5-5-5q5 0 5-5" fill="#fff" stroke="none" />
        </At>
      ))}
      <Walker x={104} y={124} scale={1.3} robe="#2f74d6">
        <path d="M-3-43q-6-9-14-3q6 0 8 7" fill="#e2524a" />
        <path d="M-9-29v-6q0-9 9-9t9 8H-2v7z" fill="#c3ccd6" />
        <path d="M14-26l5-22l3-3l1 4l-5 22zM11-27l10 3" fill="#f2f6fa" />
        <path d="M-15-23h14q1 12-7 16q-8-4-7-16" fill="#ffc94a" />
      </Walker>
      <At x={268} y={66} turn={-8}>
        <path d="M2-2q2-26 26-34q-3 8 8 12q-8 3-3 12q-9-1-12 12" fill="#1f7f78" />
        <path
          d="M-20-8q8 0 14 5q18-6 30 4q12 7 20-5q2 22-20 18l-2 8h-6l1-7H6l-2 7h-6l1-8q-14-3-19-12"
          fill="#3cb9a0"
        />
        <path d="M-18-14l7-9l-1 13" fill="#ffe9b0" />
        <path d="M-38-6q6-3 9-4q5-8 14-4q8 8-1 16l-19 2l7-5z" fill="#3cb9a0" />
        <path d="M-23-9v1" stroke-width="2.600" />
        <path d="M-38 0q-12 1-18 12q5-1 6 3q3-4 7-2q0-7 5-13" fill="#ffd84d" />
      </At>
      {[
        [208, 118, 14],
        [232, 128, -18],
      ].map(([x, y, turn]) => (
        <At key={x} x={x} y={y} turn={turn}>
          <rect x="-10" y="-10" width="20" height="20" rx="4" fill={turn > 0 ? "#fffaf0" : "#ffc94a"} />
          <path d={`M-5-5h0M0 0h0M5 5h0${turn > 0 ? "M5-5h0M-5 5h0" : ""}`} stroke-width="3.600" />
        </At>
      ))}
    </>
  );
}
