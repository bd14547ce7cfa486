/** The pocket maze, open on a table in a train that runs along the sea. */
import { At, Gem, Glow, INK, Sparkles, Wizard } from "../coverParts";

export default function Scene() {
  return (
    <>
      <path d="M0 0h320v100H0z" fill="#aee6ee" />
      <Glow x={250} y={32} r={34} fill="#fff" />
      <circle cx="250" cy="32" r="12" fill="#ffe27a" />
      <path
        d="M44 32a8 8 0 0 1 12-8a11 11 0 0 1 20 0a7 7 0 0 1 10 8zM186 24a7 7 0 0 1 12-5a8 8 0 0 1 15 5z"
        fill="#fff"
      />
      <path d="M0 60h320v40H0z" fill="#2fa3bd" />
      <path d="M0 44q40-14 72 6t62 18q20 6 26 32H0z" fill="#62b45c" />
      <path d="M0 70q50-16 96 30H0z" fill="#3f9150" />
      <path d="M232 74h16M266 82h20M222 86h12" stroke="#c8f3f7" stroke-width="1.500" />
      <At x={272} y={68}>
        <path d="M0-4v-17l11 17zM-3-4v-12l-7 12z" fill="#fff" />
        <path d="M-11-2h23L8 3H-7z" fill="#d9482f" />
      </At>
      <path
        d="M0 0h320v150H0zM34 7Q16 7 16 25v52q0 16 18 16h252q18 0 18-16V25q0-18-18-18z"
        fill="#0f6470"
        fill-rule="evenodd"
        stroke="#08404a"
        stroke-width="3"
      />
      <path
        d="M0 0h34Q34 44 12 62q8 18 6 40H0zM320 0h-34q0 44 22 62q-8 18-6 40h18z"
        fill="#e0863a"
        stroke={INK}
        stroke-width="1.300"
      />
      <path d="M0 102h320v48H0z" fill="#b97c43" />
      <path d="M0 102h320M10 120h50M250 138h60M30 142h40" stroke="#8b572a" stroke-width="2" />
      <At x={160} y={108}>
        <path d="M-78 24v8q0 4 5 4H73q5 0 5-4v-8z" fill="#a32f24" />
        <path d="M-52-24H52L78 24H-78z" fill="#d9482f" />
        <path d="M-48-20H48L69 20H-69z" fill="#2a7f89" />
        <path
          d="M-56 14h28l3-14h-24M-25 0H24l-2-14h20M0 0v-17M0 0v14h30M24 0h26l7 14M-42-14h22"
          fill="none"
          stroke="#f4e2b0"
          stroke-width="6"
        />
      </At>
      <Wizard x={124} y={110} robe="#2f74d6" />
      <Gem x={208} y={104} fill="#ff6f91" />
      <Glow x={170} y={60} r={36} fill="#fff6c0" />
      <At x={170} y={58} turn={38} scale={1.15}>
        <path d="M-3-6h6v20h8v5H3v3h8v5H-3z" fill="#ffc94a" />
        <path d="M0-28a12 12 0 1 0 .1 0M0-21a5 5 0 1 1-.1 0" fill="#ffc94a" fill-rule="evenodd" />
      </At>
      <Sparkles
        fill="#fff"
        at={[
          [150, 40, 5],
          [196, 66, 4],
          [202, 34, 3],
        ]}
      />
      <At x={276} y={128}>
        <path d="M10-17q11 0 7 7q-2 3-8 3" fill="none" stroke-width="2" />
        <ellipse rx="20" ry="4" fill="#fffaf0" />
        <path d="M-13-21h26q0 21-13 21t-13-21" fill="#fffaf0" />
        <path d="M-3-26q-4-4 0-8M5-26q-4-4 0-8" fill="none" stroke="#fff" />
      </At>
      <At x={46} y={126} turn={-12}>
        <path d="M-22-10h44v6a4 4 0 0 0 0 8v6h-44V4a4 4 0 0 0 0-8z" fill="#ffe9a8" />
        <path d="M-12-3H6M-12 3H0M12-8V8" stroke="#a32f24" />
      </At>
    </>
  );
}
