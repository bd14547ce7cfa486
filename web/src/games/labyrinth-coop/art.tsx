import { Glyph } from "../../kit/art";
import { INK, icons, Treasure } from "../sliding/pieces";
import { type Colour, LIVERIES } from "./view";

export const EVENT_ICONS: Record<string, string> = {
  quake: "earth-crack",
  whirl: "whirlwind",
  swap: "card-exchange",
  raid: "goblin-head",
  lost: "misdirection",
  cancelled: "ticket",
};

export function Portal({ colour, card }: { colour: Colour; card: number | null }) {
  const livery = LIVERIES[colour];
  return (
    <>
      <circle r="43" fill={livery.colour} stroke="#fff" stroke-width="4" />
      <Glyph d={icons.vortex} size={84} fill="rgb(255 255 255 / 0.45)" />
      {card !== null && <Treasure hoard="castle" treasure={card} size={46} />}
      <path
        d={livery.shape}
        fill={livery.colour}
        stroke="#fff"
        stroke-width="2.500"
        transform="translate(-31 31) scale(1.3)"
      />
    </>
  );
}

export function Goblin({ colour }: { colour: Colour }) {
  return (
    <>
      <path d="M-22 34q0-22 22-22t22 22z" fill={LIVERIES[colour].colour} stroke={INK} stroke-width="2.500" />
      <circle cy="-3" r="18" fill="#14240b" />
      <Glyph d={icons["goblin-head"]} size={62} y={-4} fill="#9be04f" outline="#14240b" />
    </>
  );
}

export function Die({ face }: { face: Colour | "event" }) {
  return (
    <svg class="die" viewBox="-50 -50 100 100" aria-hidden="true">
      <rect
        x="-46"
        y="-46"
        width="92"
        height="92"
        rx="20"
        fill={face === "event" ? "#2b2340" : LIVERIES[face].colour}
        stroke="#fff6e0"
        stroke-width="6"
      />
      <Glyph d={icons[face === "event" ? "whirlwind" : "goblin-head"]} size={64} fill="#fff" />
      {face !== "event" && (
        <path d={LIVERIES[face].shape} fill="#fff" transform="translate(-29 29) scale(0.9)" />
      )}
    </svg>
  );
}
