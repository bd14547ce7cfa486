/** A wall slides aside at night, and a wizard's lantern finds the treasure behind it. */
import { At, Gem, Glow, Sparkles, Wizard } from "../coverParts";

function Wall({ x, y, bricks, rows }: { x: number; y: number; bricks: number; rows: number }) {
  const [width, height] = [bricks * 16, rows * 10];
  const joints = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: bricks }, (_, n) => `M${n * 16 + (row % 2) * 8} ${row * 10}v10`)
      .join("")
      .concat(`M0 ${row * 10}H${width}`),
  );
  return (
    <At x={x} y={y - height}>
      <path d={`M0 0l8-7h${width}l-8 7z`} fill="#e79a6c" />
      <path d={`M${width} 0l8-7v${height}l-8 7z`} fill="#7c3823" />
      <rect width={width} height={height} fill="#bb5c38" />
      <path d={joints.join("")} stroke="#6e2f1c" stroke-width="1" />
    </At>
  );
}

export default function Scene() {
  return (
    <>
      <path d="M0 0h320v150H0z" fill="#1b2b5c" />
      <Sparkles
        at={[
          [24, 16, 3],
          [84, 26, 2],
          [128, 10, 3],
          [226, 14, 2],
          [300, 24, 3],
        ]}
      />
      <path d="M262 8a13 13 0 1 0 12 19a11 11 0 0 1-12-19" fill="#fff3c4" />
      <path d="M0 50h30V38h46v14h34V34h52v16h40V40h54v14h28V42h36v60H0z" fill="#2c4180" />
      <path d="M0 84h320v66H0z" fill="#a98c5c" />
      <path
        d="M0 98h320M0 122h320M60 84 20 150M126 84l-14 66M192 84l14 66M258 84l42 66"
        stroke="#7d6540"
        stroke-width="1.500"
      />
      <Glow x={188} y={78} r={66} fill="#ffe08a" />
      <At x={22} y={50} turn={-10}>
        <path d="M-10 22V-2a11 11 0 0 1 22 0v24z" fill="#eef3ff" />
        <path d="M0-4v3M7-4v3M3 4h2" stroke-width="2.400" />
      </At>
      <Wall x={-8} y={98} bricks={5} rows={4} />
      <Wall x={244} y={104} bricks={5} rows={5} />
      <path d="M222 60h16M228 72h11M232 84h7" stroke="#fff3c4" stroke-width="2" />
      <At x={284} y={79}>
        <path d="M-16-5H2v-8L18 0 2 13V5h-18z" fill="#ffc94a" />
      </At>
      <At x={190} y={108}>
        <path d="M-25-24l4-22q21-12 42 0l4 22z" fill="#5f3417" />
        <path d="M-24-22q6-13 14-9q10-11 20 0q9-4 14 9" fill="#ffd84d" />
        <path d="M-26-24h52L23 0h-46z" fill="#96562a" />
        <path d="M-19-24h6V0h-5zM13-24h6L18 0h-5zM-4-24h8v11h-8z" fill="#ffc94a" />
      </At>
      <Gem x={190} y={66} scale={1.3} fill="#5fd4ff" />
      <Sparkles
        at={[
          [166, 52, 5],
          [212, 50, 4],
          [200, 38, 3],
        ]}
      />
      <Wizard x={116} y={118} scale={1.45} robe="#d23a32">
        <path d="M15-25v-4h8v3" fill="none" />
        <path d="M20-26h6l2 11H18z" fill="#ffe98f" />
      </Wizard>
      <Wall x={-14} y={156} bricks={4} rows={3} />
      <Wall x={232} y={158} bricks={6} rows={2} />
    </>
  );
}
