/** Three colleagues with their cards look down a stone passage to the way out. */
import { At, Glow, INK } from "../coverParts";

const HEART = "M0 8C-15-2-6-13 0-4 6-13 15-2 0 8";
const SPADE = "M0-9C15 1 7 9 1 4l2 6h-6l2-6C-7 9-15 1 0-9";

function Card({ suit, ...place }: { x: number; y: number; turn: number; suit: string }) {
  return (
    <At {...place}>
      <rect x="-14" y="-20" width="28" height="40" rx="3" fill="#fffaf0" />
      <path d={suit} fill={suit === HEART ? "#c9302c" : INK} stroke="none" />
    </At>
  );
}

export default function Scene() {
  return (
    <>
      <path d="M0 0h320v150H0z" fill="#0f302d" />
      {["#17453f", "#215c53", "#327668"].map((fill, depth) => (
        <At key={fill} x={160} y={150 - depth * 22} scale={3.9 - depth * 1.15}>
          <g stroke="#0b2422" stroke-width="0.400">
            <path d="M-30 0v-26a30 30 0 0 1 60 0V0z" fill={fill} />
            <path d="M-30-9h9M-30-18h9M-30-27h9M-26-40l7 4M30-9h-9M30-18h-9M30-27h-9M26-40l-7 4M-14-52l4 7M14-52l-4 7" />
          </g>
        </At>
      ))}
      <path d="M0 150l112-44h96l112 44z" fill="#123a36" />
      <Glow x={160} y={70} r={64} fill="#ffe9a0" />
      <path d="M140 106h40l50 44H90z" fill="#ffe9a0" opacity="0.450" />
      <At x={160} y={106}>
        <path d="M-20 0v-44a20 20 0 0 1 40 0V0z" fill="#fff3c4" />
        <path d="M-19-14q10-9 20-3t18-3V-1h-38z" fill="#8fd17a" stroke="none" />
        <path d="M20 0v-44q0-14 16-22V8z" fill="#96562a" />
      </At>
      <At x={262} y={36} turn={10}>
        <circle r="20" fill="#ffc94a" />
        <circle r="15" fill="#fffaf0" />
        <path d="M0 0v-15a15 15 0 0 0-13 7z" fill="#e2524a" stroke="none" />
        <path d="M0-10V0l-8-5M-4-24h8" fill="none" stroke-width="2.400" />
      </At>
      <Card x={34} y={84} turn={-20} suit={SPADE} />
      <Card x={54} y={76} turn={4} suit={HEART} />
      <At x={88} y={104} scale={1.1}>
        <path d="M-26 46q0-32 26-32t26 32" fill="#7a57c4" />
        <path d="M-10-12q-12-36-1-38q9 4 9 36M3-14q2-36 13-34q7 6-5 38" fill="#f4efe8" />
        <path d="M-8-20q-4-14-3-22M8-20q3-12 6-20" stroke="#f2a6b4" stroke-width="3" fill="none" />
        <ellipse rx="18" ry="17" fill="#f4efe8" />
        <path d="M-1-8a5 5 0 1 0 .1 0M12-8a5 5 0 1 0 .1 0M2 8q4 4 8 0" fill="none" />
        <path d="M0-4v1M13-4v1M6 4h1" stroke-width="2.600" />
      </At>
      <At x={226} y={108} scale={1.1} facesLeft>
        <path d="M-26 42q0-28 26-28t26 28" fill="#d9662f" />
        <path d="M-17-6l-2-19l14 9M5-16l13-9l-1 19" fill="#6d7480" />
        <path d="M-22 4q4-21 22-21t22 21Q12 17 0 17T-22 4" fill="#a9b0ba" />
        <path d="M-15 2q6-12 18-5q10-7 17 4q-8 7-17 1q-10 7-18 0" fill="#343842" stroke="none" />
        <path d="M-4-1v1M11-1v1" stroke="#fff" stroke-width="3.400" />
        <path d="M3 7h2M0 12q4 2 8-1" stroke-width="2" fill="none" />
      </At>
      <At x={280} y={118} facesLeft>
        <path d="M-24 34q0-22 24-22t24 22" fill="#2f74d6" />
        <circle r="16" fill="#ffd84d" />
        <path d="M6 1q16-1 18 4q-6 7-19 3z" fill="#f07f2e" />
        <path d="M2-6v1.500M11-6v1.500" stroke-width="2.600" />
        <path d="M-21-15L0-25l21 8L0-11z" fill="#343842" />
      </At>
    </>
  );
}
