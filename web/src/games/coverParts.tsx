/** What several covers are drawn with. A figure stands on 0, 0 and faces right. */
import type { ComponentChildren } from "preact";

export const INK = "#24160e";

export interface Place {
  x: number;
  y: number;
  scale?: number;
  turn?: number;
  facesLeft?: boolean;
}

/** Outlines all that it holds. */
export function At({
  x,
  y,
  scale = 1,
  turn = 0,
  facesLeft,
  children,
}: Place & { children: ComponentChildren }) {
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${facesLeft ? -scale : scale} ${scale})`;
  return (
    <g transform={transform} stroke={INK} stroke-width="1.300">
      {children}
    </g>
  );
}

export function Glow({ x, y, r, fill }: { x: number; y: number; r: number; fill: string }) {
  return [1, 0.78, 0.56, 0.36].map((part) => (
    <circle key={part} cx={x} cy={y} r={r * part} fill={fill} opacity="0.160" stroke="none" />
  ));
}

export function Sparkles({ at, fill = "#fff3c4" }: { at: number[][]; fill?: string }) {
  return at.map(([x, y, r]) => (
    <path
      key={`${x} ${y}`}
      d={`M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`}
      fill={fill}
    />
  ));
}

/** Someone about 40 high, with the hat and the things that `children` give them. */
export function Walker({ robe, children, ...place }: Place & { robe: string; children: ComponentChildren }) {
  return (
    <At {...place}>
      <ellipse rx="15" ry="3" fill="#000" opacity="0.280" stroke="none" />
      <path d="M-10-5l-3 5h8l1-5M3-5l2 5h8l-4-6" fill="#5a3820" />
      <path d="M-6-26q-5 9-8 21q14 5 26 0q-2-12-6-21z" fill={robe} />
      <path d="M-6-26q-5 9-8 21q4 1 7 2q0-12 4-23" fill="#000" opacity="0.200" stroke="none" />
      <path d="M1-23q7 1 12-1l1 5q-7 4-13 2" fill={robe} />
      <circle cx="15" cy="-22" r="2.700" fill="#f6c9a0" />
      <circle cy="-32" r="8.500" fill="#f6c9a0" />
      <path d="M1.500-33v1.500M6-33v1.500M2-28q2 1.500 4 0" fill="none" />
      {children}
    </At>
  );
}

export function Wizard({ children, ...look }: Place & { robe: string; children?: ComponentChildren }) {
  return (
    <Walker {...look}>
      <path d="M-8-38q2-11-6-20q17 2 21 19z" fill={look.robe} />
      <path d="M-14-35q13-9 27-3q-13 4-27 3" fill={look.robe} />
      <path d="M-7.500-40q7-3 14-1" stroke="#ffd873" stroke-width="2" fill="none" />
      {children}
    </Walker>
  );
}

export function Gem({ fill, ...place }: Place & { fill: string }) {
  return (
    <At {...place}>
      <path d="M-5-6h10l4 5L0 9-9-1z" fill={fill} />
      <path d="M-5-6h4l-2 5L0 9-9-1z" fill="#fff" opacity="0.500" stroke="none" />
    </At>
  );
}
