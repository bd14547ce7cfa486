/** Four heroes tiptoe past the shops while the sand runs. */
import { At, Glow, Sparkles, Walker, Wizard } from "../coverParts";

function Shop({ x, awning, ware }: { x: number; awning: string; ware: string }) {
  return (
    <At x={x} y={34}>
      <path d="M-26 8h52v52h-52z" fill="#ffe9b0" />
      <path d={ware} fill={awning} />
      <path d="M-25-10h50l5 16q-5 8-10 0q-5 8-10 0q-5 8-10 0q-5 8-10 0q-5 8-10 0q-5 8-10 0z" fill="#fffaf0" />
      <path d="M-25-10h8l-3 16q-5 8-10 0zM-8-10h8V6q-5 8-10 0zM8-10h9l3 16q-5 8-10 0z" fill={awning} />
    </At>
  );
}

export default function Scene() {
  return (
    <>
      <path d="M0 0h320v150H0z" fill="#46205f" />
      <path
        d="M0 6q40 16 80 0q40 16 80 0q40 16 80 0q40 16 80 0"
        fill="none"
        stroke="#ffd873"
        stroke-width="4"
        stroke-dasharray="0 11"
      />
      <Shop x={26} awning="#f0b428" ware="M-2 34V18l2-4l2 4v16h5v3H2v6h-4v-6h-5v-3z" />
      <Shop x={94} awning="#3f8fe0" ware="M-3 15h6v6a8 8 0 1 1-6 0z" />
      <Shop x={226} awning="#45b36b" ware="M-4 14q18 12 0 25q8-12 0-25v25" />
      <Shop x={294} awning="#d9402f" ware="M-1 16h2v3q5 0 8-4q4 7 0 14q-3-4-8-4v16h-2z" />
      <path d="M0 94h320v56H0z" fill="#e7d3ee" />
      <path d="M0 107h320M0 121h320M0 142h320" stroke="#c6a6d6" stroke-width="1" />
      <path
        d="M0 100.500h320M22 114h320M0 131h320"
        stroke="#c6a6d6"
        stroke-width="13"
        stroke-dasharray="22"
        stroke-linecap="butt"
      />
      <Glow x={160} y={66} r={62} fill="#ffe08a" />
      <At x={160} y={68}>
        <path d="M-20-40q-2 28 17 40q-19 12-17 40h40Q22 12 3 0q19-12 17-40z" fill="#e6f6ff" />
        <path
          d="M-14-17h28Q9-6 1-1v25q13 4 18 16h-38q5-12 18-16V-1Q-9-6-14-17"
          fill="#f5b32e"
          stroke="none"
        />
        <path d="M-15-34q0 8 3 13" stroke="#fff" stroke-width="2.500" fill="none" />
        <path d="M-27-40h4v80h-4zM23-40h4v80h-4zM-31-47h62v7h-62zM-31 40h62v7h-62z" fill="#a8622c" />
      </At>
      <Sparkles
        at={[
          [122, 30, 4],
          [198, 96, 4],
        ]}
      />
      <Walker x={48} y={128} turn={5} scale={1.3} robe="#f0b428">
        <path d="M-7-39q-8-1-7-11q3 5 9 6M7-39q8-1 7-11q-3 5-9 6" fill="#fffaf0" />
        <path d="M-9-35q0-10 9-10t9 10z" fill="#aab4be" />
      </Walker>
      <Wizard x={102} y={126} turn={5} scale={1.3} robe="#2f74d6" />
      <Walker x={218} y={126} turn={5} scale={1.3} robe="#3aa55f">
        <path d="M-5-33l-11-5q2 9 11 9" fill="#f6c9a0" />
        <path d="M-10-35l-5-14q16 1 27 13z" fill="#3aa55f" />
      </Walker>
      <Walker x={270} y={128} turn={5} scale={1.15} robe="#d9402f">
        <path d="M-7-31q8 5 16 0Q9-18 1-13Q-7-19-7-31" fill="#f07f2e" />
        <path d="M-10-35q0-9 10-9t10 9z" fill="#aab4be" />
      </Walker>
    </>
  );
}
