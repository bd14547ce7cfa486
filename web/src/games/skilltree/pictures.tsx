/** Which icon and colour stands for what. White reads on every colour here. */

import iconFiles from "@py/games/skilltree/icons.txt?icon-files";
import { Glyph, Icon } from "../../kit/art";
import { iconsOnDemand } from "../../kit/iconsOnDemand";
import * as facts from "./generated";
import { type Card, ownTree, type WithTrees } from "./model";

type Look = readonly [icon: string, colour: string];

export const icons = iconsOnDemand(iconFiles);

export const TREES: Record<string, Look> = facts.TREES;
export const MARKERS: Record<string, Look> = facts.MARKERS;
export const SYMBOLS: Record<string, Look> = facts.SYMBOLS;

export const FORMS = {
  aura: "aura",
  metamorphosis: "transform",
  companion: "paw-print",
  spell: "magic-palm",
};
export const FINDS = ["daemon-skull", "magic-lamp", "sands-of-time", "cursed-star", "crowbar", "cash"];

/** A group's own card may name no picture, or one that is not shipped. */
export const pathOf = (name: string | undefined, fallback = "magic-palm") =>
  name && Object.hasOwn(icons, name) ? icons[name] : icons[fallback];

export function lookOf(holder: WithTrees, tree: string): Look {
  const own = ownTree(holder, tree);
  return own ? [own.picture, own.colour] : TREES[tree];
}

export const symbolOf = (card: Card) => SYMBOLS[card.symbol ?? ""] ?? SYMBOLS.horn;

export const Picture = ({ name, size }: { name: string; size?: string }) => (
  <Icon d={pathOf(name)} size={size} />
);

/** An icon on a coloured disc, as large as its CSS makes it. */
export function Medal({ d, colour }: { d: string; colour: string }) {
  return (
    <svg class="st-medal" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="48" fill={colour} stroke="#f3d68a" stroke-width="4" />
      <path d="M-44-12a46 46 0 0 1 88 0Q0-30-44-12" fill="#fff" opacity="0.13" />
      <Glyph d={d} size={66} fill="#fff" />
    </svg>
  );
}

export function TreeMedal({ holder, tree }: { holder: WithTrees; tree: string }) {
  const [picture, colour] = lookOf(holder, tree);
  return <Medal d={pathOf(picture)} colour={colour} />;
}

const AMOUNTS = { lp: "hearts", mp: "round-star", cd: "sands-of-time", gold: "two-coins" };

/** A number with the icon of what it counts. */
export function Amount({
  of,
  value,
  label,
}: {
  of: keyof typeof AMOUNTS;
  value: number | string;
  label: string;
}) {
  return (
    <span class={`st-amount st-${of}`}>
      <Icon d={icons[AMOUNTS[of]]} size="1.05em" label={label} />
      <b key={value}>{value}</b>
    </span>
  );
}

/** A space of the board, 76 across and centred on 0, 0. It lies flat, so that the figures stand out. */
export function Marker({ marker }: { marker: string }) {
  if (marker === "plain") return <circle r="27" fill="#f6ead0" stroke="#0003" stroke-width="3" />;
  if (!(marker in MARKERS))
    return <circle r="33" fill="#0003" stroke="#fff9" stroke-width="3" stroke-dasharray="8 7" />;
  const [icon, colour] = MARKERS[marker];
  const amount = marker.match(/\d/)?.[0];
  return (
    <>
      <circle r="37" fill="#f6ead0" stroke="#0004" stroke-width="3" />
      <circle r="35" fill={colour} opacity={amount ? 0 : 0.14} />
      <Glyph d={icons[icon]} size={amount ? 62 : 54} y={icon === "hearts" ? 3 : 0} fill={colour} />
      {amount && (
        <text y="11" font-size="30" font-weight="900" text-anchor="middle" fill="#fff">
          {amount}
        </text>
      )}
    </>
  );
}

export const MarkerIcon = ({ marker }: { marker: string }) => (
  <svg class="st-medal" viewBox="-42 -41 84 84" aria-hidden="true">
    <Marker marker={marker} />
  </svg>
);
