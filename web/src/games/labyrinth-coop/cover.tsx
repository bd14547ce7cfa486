/** Two wizards chase a goblin, who runs for a portal in the wood with their treasure. */
import { At, Gem, Glow, Sparkles, Wizard } from "../coverParts";

export default function Scene() {
  return (
    <>
      <path d="M0 0h320v150H0z" fill="#17301f" />
      <path
        d="M30 0h14l4 110H24zM104 0h10l3 110H99zM160 0h16l5 110h-26zM296 0h16l6 110h-26z"
        fill="#22452b"
      />
      <path
        d="M0 0h320v14q-18 18-40 4q-24 14-46-2q-26 18-52 2q-22 18-48 2q-26 20-50 2Q60 40 38 24Q16 38 0 26z"
        fill="#2f6133"
      />
      <path d="M0 100q80-14 160-4t160 0v54H0z" fill="#3f7a38" />
      <path d="M0 116q110 4 230-14h50q-40 36-280 44z" fill="#b9a26c" />
      <Glow x={256} y={70} r={74} fill="#c58bff" />
      <At x={256} y={108}>
        <path d="M-38 0v-42a38 40 0 0 1 76 0V0z" fill="#8d9290" />
        <path d="M-38-20h12M-38-42h12M-28-68l9 8M0-82v12M28-68l-9 8M26-42h12M26-20h12" />
        <path d="M-26 0v-42a26 28 0 0 1 52 0V0z" fill="#7a35c9" />
        <path
          d="M0-36q6-3 4-8q-6-7-13 1q-5 12 7 17q17 2 18-16q-3-20-22-16q-17 8-13 28Q-13-10 8-10"
          fill="none"
          stroke="#e5c8ff"
          stroke-width="3"
        />
        <path d="M-40-50q4-26 26-31q4 7-6 10q-2 9-10 10q0 12-10 11" fill="#5aa347" />
      </At>
      <At x={192} y={120} scale={1.35}>
        <ellipse rx="16" ry="3" fill="#000" opacity="0.280" stroke="none" />
        <path d="M-5-11l-9 5l-4-3l-1 5l6 3l12-7M3-11l6 4l-1 7h9l-4-3l1-7l-7-5" fill="#8fcf4d" />
        <path d="M-8-27q-12-14-20-3q-6 16 10 16q9-1 10-13" fill="#c89a5a" />
        <path d="M-7-26H7l3 16l-5-2l-3 3l-4-3l-6 3z" fill="#8a4a26" />
        <path d="M-7-39l-13-8q1 13 13 14M9-39l13-8q-1 13-13 14" fill="#8fcf4d" />
        <ellipse cx="1" cy="-35" rx="11" ry="9.500" fill="#8fcf4d" />
        <path d="M-6-32q7 9 14 0z" fill="#fff" />
        <path d="M-7-41l5 2M9-41l-5 2M-4-37.500v1M6-37.500v1" stroke-width="1.800" />
        <path d="M6-24l10-3l1 4l-10 4" fill="#8fcf4d" />
      </At>
      <Gem x={220} y={80} turn={15} fill="#ff5d5d" />
      <Gem x={150} y={112} turn={-30} scale={0.7} fill="#5fd4ff" />
      <Wizard x={54} y={128} turn={6} scale={1.3} robe="#f0b428" />
      <Wizard x={108} y={124} turn={8} scale={1.45} robe="#2f74d6">
        <path d="M12-14l9-26" stroke-width="2.200" />
      </Wizard>
      <Sparkles
        at={[
          [147, 68, 8],
          [160, 58, 4],
          [28, 60, 2],
          [76, 40, 2],
          [304, 120, 3],
        ]}
        fill="#f6ffb0"
      />
      <At x={288} y={142}>
        <path d="M-3-9h6l1 9h-8z" fill="#fff0d6" />
        <path d="M-11-9q11-19 22 0z" fill="#d9482f" />
      </At>
    </>
  );
}
