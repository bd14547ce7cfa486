/** The eight characters and an explorer for a pack's own, each on a 100 by 100 square. */
import type { ComponentChildren } from "preact";

const DARK = "#2a2230";

const Both = ({ children }: { children: ComponentChildren }) => (
  <>
    {children}
    <g transform="matrix(-1 0 0 1 100 0)">{children}</g>
  </>
);

const Eyes = ({ x = 40, y = 52, white = false }) => (
  <Both>
    {white && <circle cx={x} cy={y} r="5.500" fill="#fff" />}
    <circle cx={x} cy={y} r="3.200" fill={DARK} />
    <circle cx={x + 1} cy={y - 1} r="1" fill="#fff" />
  </Both>
);

const Line = ({ d, colour = DARK, width = 1.6 }: { d: string; colour?: string; width?: number }) => (
  <path d={d} fill="none" stroke={colour} stroke-width={width} stroke-linecap="round" />
);

const Coat = ({ fill }: { fill: string }) => <path d="M14 104Q16 76 50 76T86 104z" fill={fill} />;

const PORTRAITS: Record<string, [background: string, picture: () => ComponentChildren]> = {
  explorer: [
    "#c7d3dd",
    () => (
      <>
        <Coat fill="#52616e" />
        <circle cx="50" cy="56" r="24" fill="#b98560" />
        <Eyes y={56} />
        <Line d="M42 67q8 7 16 0" />
        <path d="M24 45q0-26 26-26t26 26l5 3H19z" fill="#f2a91f" />
        <circle cx="50" cy="33" r="7" fill="#fffbe0" stroke="#8a5a14" stroke-width="2.500" />
      </>
    ),
  ],
  rabbit: [
    "#b9a4e6",
    () => (
      <>
        <Coat fill="#6b4a32" />
        <Both>
          <ellipse cx="38" cy="23" rx="8" ry="21" fill="#faf4ec" transform="rotate(-8 38 40)" />
          <ellipse cx="38" cy="24" rx="3.800" ry="15" fill="#f2a9b4" transform="rotate(-8 38 40)" />
        </Both>
        <ellipse cx="50" cy="58" rx="25" ry="23" fill="#faf4ec" />
        <Eyes y={54} />
        <Both>
          <circle cx="40" cy="54" r="8" fill="none" stroke="#8a5a14" stroke-width="2" />
          <Line d="M50 66q-2 6-7 3M48 53h2" />
          <path d="M50 86 38 80v13z" fill="#c9302c" />
        </Both>
        <path d="M46 63h8l-4 4.500z" fill="#e2798d" />
      </>
    ),
  ],
  duck: [
    "#8fd0e8",
    () => (
      <>
        <Coat fill="#2f4f9e" />
        <circle cx="50" cy="54" r="26" fill="#ffd84f" />
        <Eyes y={50} />
        <path d="M32 65q18-15 36 0 0 10-18 10T32 65" fill="#f2861f" />
        <Line d="M35 66q15 5 30 0" colour="#b35a0c" />
        <path d="M33 26h34v10q-17-6-34 0z" fill="#3b3347" />
        <path d="M50 11 84 23 50 32 16 23z" fill={DARK} />
        <Line d="M50 21 78 27v14" colour="#ffc94a" width={2.4} />
      </>
    ),
  ],
  mouse: [
    "#f5b9a0",
    () => (
      <>
        <Coat fill="#8f1f3f" />
        <Both>
          <circle cx="26" cy="31" r="17" fill="#a9a6b3" />
          <circle cx="27" cy="32" r="11" fill="#f7c3cb" />
        </Both>
        <path d="M26 52a24 22 0 0 1 48 0Q72 72 50 80 28 72 26 52" fill="#bdbac6" />
        <Eyes y={53} />
        <circle cx="50" cy="68" r="4.200" fill="#d9607a" />
        <Both>
          <Line d="M42 67 22 63M42 70l-19 4M35 45q4-3 9-1" width={1.1} />
          <circle cx="35" cy="82" r="3" fill="#fff" />
          <circle cx="40.500" cy="86.500" r="3" fill="#fff" />
          <circle cx="46.800" cy="88.500" r="3" fill="#fff" />
        </Both>
      </>
    ),
  ],
  raccoon: [
    "#a5dba0",
    () => (
      <>
        <Coat fill="#fff" />
        <path d="M41 78h18l-9 18z" fill="#1b6b61" />
        <Both>
          <path d="M22 42Q18 20 26 16q12 4 17 16z" fill="#5c5866" />
          <path d="M50 28Q26 28 15 60q15 20 35.500 20V28" fill="#96939f" />
          <path d="M50 52Q36 40 22 60q12 10 28 0z" fill={DARK} />
        </Both>
        <ellipse cx="50" cy="68" rx="12" ry="11" fill="#f7f3ee" />
        <Eyes x={38} y={55} white />
        <ellipse cx="50" cy="65" rx="4.500" ry="3.200" fill={DARK} />
        <Line d="M45 72q5 4 10 0" />
        <Both>
          <Line d="M25 38h25" colour="#d9822b" width={3.5} />
          <rect
            x="32"
            y="30"
            width="16"
            height="12"
            rx="5"
            fill="#c8f1fa"
            stroke="#d9822b"
            stroke-width="2"
          />
        </Both>
      </>
    ),
  ],
  fish: [
    "#6fc4c0",
    () => (
      <>
        <Coat fill="#6f7a3a" />
        <Both>
          <path d="M27 54 7 46q-2 18 6 26l16-5" fill="#e2571e" />
        </Both>
        <ellipse cx="50" cy="57" rx="27" ry="26" fill="#fb8f3a" />
        <Eyes x={37} y={53} white />
        <ellipse cx="50" cy="69" rx="7.500" ry="5.500" fill="#d23c32" />
        <ellipse cx="50" cy="69" rx="3.500" ry="2.200" fill="#6d1512" />
        <path d="M28 37q0-22 22-22t22 22" fill="#ecd9a5" />
        <path d="M28.500 31h43l.500 6H28z" fill="#7a5235" />
        <ellipse cx="50" cy="38" rx="34" ry="4.500" fill="#dcc385" />
      </>
    ),
  ],
  yak: [
    "#f7d774",
    () => (
      <>
        <Coat fill="#0d6d7a" />
        <Both>
          <path d="M32 42Q6 40 14 13q4 16 22 16z" fill="#fffaf0" />
          <path d="M50.500 24Q26 24 25 50l-5 22 8-4 1 12 8-5 5 9h8.500z" fill="#6e452c" />
        </Both>
        <Eyes x={39} y={52} white />
        <path d="M27 46q0-24 23-24t23 24l-8-4-4 6-6-6-5 7-5-7-6 6-4-6z" fill="#4a2c1b" />
        <ellipse cx="50" cy="69" rx="15" ry="10.500" fill="#e3b896" />
        <Both>
          <ellipse cx="44" cy="66" rx="2" ry="2.600" fill="#4a2c1b" />
          <Line d="M41 85l9 12" colour="#ffc94a" width={2.5} />
        </Both>
        <Line d="M44 73q6 4 12 0" colour="#4a2c1b" />
      </>
    ),
  ],
  robin: [
    "#cfe3a1",
    () => (
      <>
        <path d="M20 104Q14 26 50 26t30 78z" fill="#8a6242" />
        <path d="M50 47q20-10 22 13 4 32-22 34T28 60q2-23 22-13" fill="#ee6a2e" />
        <Eyes y={56} />
        <path d="M43 63h14l-7 10z" fill="#ffd24a" />
        <path d="M27 38q2-20 23-20t23 20z" fill="#1f66c9" />
        <path d="M27 35h46l14 5q-2 4-14 2H27z" fill="#164a94" />
        <circle cx="50" cy="18" r="3" fill="#fff" />
      </>
    ),
  ],
  zebra: [
    "#f0a6c8",
    () => (
      <>
        <Coat fill="#4a4fb5" />
        <Both>
          <path d="M32 34Q24 20 29 11q11 5 13 18z" fill="#fff" stroke={DARK} stroke-width="2" />
        </Both>
        <path d="M29 44q0-21 21-21t21 21l-6 32H35z" fill="#fff" />
        <Both>
          <path
            d="M50 11h-6l2 17 4 5zM32 32l14 5-16 2zM31 54l12 3-11 4zM50 40l-6 2 6 3zM50 54l-4 2 4 3z"
            fill={DARK}
          />
          <rect x="19" y="41" width="10" height="19" rx="5" fill="#c9302c" />
        </Both>
        <Eyes y={48} />
        <ellipse cx="50" cy="74" rx="17" ry="12" fill="#4b4555" />
        <Both>
          <ellipse cx="43" cy="71" rx="2" ry="2.800" fill={DARK} />
        </Both>
        <Line d="M44 79q6 4 12 0" colour="#fff" />
        <Line d="M24 58q0 16 10 18" colour="#c9302c" width={2.4} />
      </>
    ),
  ],
};

export function Portrait({ of }: { of: string }) {
  const [background, picture] = PORTRAITS[of] ?? PORTRAITS.explorer;
  return (
    <svg class="esc-portrait" viewBox="0 0 100 100" aria-hidden="true" style={{ background }}>
      {picture()}
    </svg>
  );
}
