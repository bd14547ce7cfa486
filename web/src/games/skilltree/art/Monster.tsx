/** A monster as a painted cut-out, and the medal of any card. */

import { useId } from "preact/hooks";
import { QUEST_ICONS } from "../generated";
import type { Card } from "../model";
import { icons, MARKERS, Medal, pathOf, symbolOf } from "../pictures";
import { COATS, type Coat, PAINTS } from "./coats";
import { Base } from "./Figure";

/** A group's own monster may have any picture: its name picks a coat. */
function coatOf({ picture = "", name }: Card): Coat {
  if (Object.hasOwn(COATS, picture)) return COATS[picture];
  const coats = Object.values(COATS);
  const sum = [...Object.values(name).join()].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return coats[sum % coats.length];
}

/** `size` across, centred on 0, 0. */
function CutOut({ card, size }: { card: Card; size: number }) {
  const id = useId();
  const [coat, patch, x, y, radius] = coatOf(card);
  const d = pathOf(card.picture, symbolOf(card)[0]);
  return (
    <g transform={`scale(${size / 512}) translate(-256 -256)`} stroke-linejoin="round">
      <radialGradient id={id} gradientUnits="userSpaceOnUse" cx={51 * x} cy={51 * y} r={56 * radius}>
        <stop offset="0.7" stop-color={PAINTS[patch]} />
        <stop offset="1" stop-color={PAINTS[coat]} />
      </radialGradient>
      <linearGradient id={`${id}-shade`} x2="0.5" y2="1">
        <stop stop-color="#fff" stop-opacity="0.3" />
        <stop offset="0.45" stop-color="#fff" stop-opacity="0" />
        <stop offset="0.55" stop-color="#200" stop-opacity="0" />
        <stop offset="1" stop-color="#200" stop-opacity="0.3" />
      </linearGradient>
      <path d={d} stroke="#24150c" stroke-width="66" />
      <path d={d} stroke="#fff6e2" stroke-width="52" />
      <path d={d} fill={`url(#${id})`} stroke="#24150c" stroke-width="15" paint-order="stroke" />
      <path d={d} fill={`url(#${id}-shade)`} />
    </g>
  );
}

export const StandingMonster = ({ card }: { card: Card }) => (
  <svg class="st-standee" viewBox="-74 -150 148 176" aria-hidden="true">
    <Base colour={symbolOf(card)[1]} radius={50} />
    <g transform="translate(0 -66)">
      <CutOut card={card} size={134} />
    </g>
  </svg>
);

export function CardMedal({ card }: { card: Card }) {
  if (card.kind !== "monster" && card.kind !== "boss")
    return <Medal d={icons[QUEST_ICONS[card.kind]]} colour={MARKERS.quest[1]} />;
  return (
    <svg class="st-medal" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="46" fill={symbolOf(card)[1]} stroke="#f3d68a" stroke-width="4" />
      <CutOut card={card} size={84} />
    </svg>
  );
}
