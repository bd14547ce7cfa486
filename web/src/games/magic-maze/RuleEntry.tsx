/** One rule with its picture, for the rules page and for the rules in force. */
import { Building2, Cable, Ear, Eye, Lock, MicOff, RefreshCw, Shuffle, SquareUser } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../../kit/i18n";
import { Badge, PawnPicture, Picture } from "./art/symbols";
import { Passage } from "./board/Floor";
import { Space } from "./board/Space";
import type { Hero, Kind, Switch } from "./types";

export const floorPicture = (kind: Kind, colour: Hero | null = null) => (
  <Picture class="mm-on-floor">
    <Space kind={kind} colour={colour} />
  </Picture>
);

const ON_CARD = { class: "mm-on-card", "aria-hidden": true } as const;
const PICTURES: Record<Switch, () => ComponentChildren> = {
  own_exits: () => floorPicture("exit", "green"),
  pass_cards: () => <RefreshCw {...ON_CARD} />,
  passages: () => (
    <Picture class="mm-on-floor">
      <Passage
        ends={[
          [-1, -0.5],
          [0, -0.5],
        ]}
      />
    </Picture>
  ),
  elf_talk: () => floorPicture("explore", "green"),
  crystal_ball: () => floorPicture("ball"),
  cameras: () => floorPicture("camera"),
  face_up: () => <Eye {...ON_CARD} />,
  no_pawn: () => <PawnPicture class="mm-on-card mm-struck" />,
  no_talk: () => <MicOff {...ON_CARD} />,
  swapped_items: () => <Shuffle {...ON_CARD} />,
  no_teleports: () => <Badge name="vortex" class="mm-on-card mm-struck" />,
  one_per_tile: () => <SquareUser {...ON_CARD} />,
  shifting: () => <Badge name="card-draw" class="mm-on-card" />,
  two_malls: () => <Building2 {...ON_CARD} />,
  wired_items: () => <Cable {...ON_CARD} />,
  quiet_flips: () => <Ear {...ON_CARD} />,
  lockdown: () => <Lock {...ON_CARD} />,
};

export function Entry({ name, children }: { name: string; children?: ComponentChildren }) {
  return (
    <div class="mm-entry">
      {children}
      <p>
        <b>{t(`magic.${name}.name`)}</b> <span>{t(`magic.${name}.text`)}</span>
      </p>
    </div>
  );
}

export const SwitchEntry = ({ rule }: { rule: Switch }) => (
  <Entry name={`rule.${rule}`}>{PICTURES[rule]()}</Entry>
);
