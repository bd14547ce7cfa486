import { Glyph } from "../../kit/art";
import { Drawing } from "../sliding/Drawing";
import { icons, Treasure } from "../sliding/pieces";
import { type Colour, LIVERIES } from "./view";

export function Portal({ colour, card }: { colour: Colour; card: number | null }) {
  const livery = LIVERIES[colour];
  return (
    <>
      <circle r="43" fill={livery.colour} stroke="#fff" stroke-width="4" />
      <Glyph d={icons.vortex} size={84} fill="rgb(255 255 255 / 0.45)" />
      {card !== null && <Treasure hoard="castle" treasure={card} size={48} />}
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

export const Goblin = ({ colour }: { colour: Colour }) => <Drawing name={`goblin-${colour}`} size={76} />;

export const GoblinIcon = ({ colour }: { colour: Colour }) => (
  <svg class="goblin-icon" viewBox="-43 -43 86 86" aria-hidden="true">
    <Goblin colour={colour} />
  </svg>
);

interface DieProps {
  face: Colour | "event";
  rolling: boolean;
  /** The picture on the face for an event. */
  event?: keyof typeof icons;
}

export function Die({ face, rolling, event = "whirlwind" }: DieProps) {
  return (
    <svg class={rolling ? "maze-die rolling" : "maze-die"} viewBox="-50 -50 100 100" aria-hidden="true">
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
      {face === "event" ? <Glyph d={icons[event]} size={64} fill="#fff" /> : <Goblin colour={face} />}
    </svg>
  );
}
