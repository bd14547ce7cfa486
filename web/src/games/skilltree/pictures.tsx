/** Which icon and colour stands for what. White reads on every colour here. */
import iconFiles from "@py/games/skilltree/icons.txt?icon-files";
import { Glyph, Icon } from "../../kit/art";
import { iconsOnDemand } from "../../kit/iconsOnDemand";
import type { Card } from "./model";

type Look = [icon: string, colour: string];

export const icons = iconsOnDemand(iconFiles);

export const TREES: Record<string, Look> = {
  mountains: ["mountains", "#6b5a48"],
  storm: ["lightning-storm", "#2563b8"],
  light: ["sun", "#9a6a00"],
  shadow: ["hooded-figure", "#41365c"],
  conjuration: ["magic-swirl", "#22773f"],
  metamorphosis: ["werewolf", "#ad4a15"],
  voodoo: ["voodoo-doll", "#8a2f7f"],
  invention: ["gears", "#17707a"],
  manipulation: ["puppet", "#a52a45"],
  jugglery: ["juggler", "#c22f78"],
  cosmos: ["ringed-planet", "#3f3fae"],
};

export const MARKERS: Record<string, Look> = {
  lp3: ["hearts", "#cf3341"],
  lp5: ["hearts", "#a81c2b"],
  mp3: ["round-star", "#b57a00"],
  mp5: ["round-star", "#966300"],
  cool: ["sands-of-time", "#2672bd"],
  quest: ["scroll-unfurled", "#7544ad"],
  monster: ["daemon-skull", "#35292b"],
  chest: ["locked-chest", "#1d7d5c"],
  castle: ["castle", "#5c5148"],
};

export const SYMBOLS: Record<string, Look> = {
  fang: ["fangs", "#8a4a1c"],
  wing: ["feathered-wing", "#3b6ea8"],
  fin: ["whale-tail", "#13757d"],
  bone: ["crossed-bones", "#55506b"],
  horn: ["bull-horns", "#4d7225"],
};

export const TRIBES: Record<string, string> = {
  desert: "sand-snake",
  cave: "golem-head",
  wasteland: "cricket",
  forest: "deer-head",
};

export const QUESTS: Record<string, string> = {
  mime_skill: "drama-masks",
  mime_monster: "drama-masks",
  draw_monster: "pencil-brush",
  map: "treasure-map",
  lock: "padlock",
  mind: "brain",
  arena: "arena",
  boss: "crown",
};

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
