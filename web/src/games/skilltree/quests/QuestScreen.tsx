import type { ComponentType } from "preact";
import { Arena } from "./Arena";
import { Drawing } from "./Drawing";
import { Lock } from "./Lock";
import { MimeSkill, MindReading, Performance } from "./Party";
import type { QuestProps } from "./parts";

const SCREENS: Record<string, ComponentType<QuestProps>> = {
  mime_skill: MimeSkill,
  mime_monster: Performance,
  draw_monster: Drawing,
  map: Drawing,
  lock: Lock,
  mind: MindReading,
  arena: Arena,
};

export function QuestScreen({ game, quest }: QuestProps) {
  const Screen = SCREENS[quest.kind];
  return <Screen key={quest.card.name.en} game={game} quest={quest} />;
}
