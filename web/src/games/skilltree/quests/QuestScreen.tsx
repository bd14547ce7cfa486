import { Arena } from "./Arena";
import { Drawing } from "./Drawing";
import { Lock } from "./Lock";
import { MimeSkill, MindReading, Performance } from "./Party";
import type { QuestProps } from "./parts";
import { Riddle } from "./Riddle";

function Screen({ game, quest }: QuestProps) {
  switch (quest.kind) {
    case "mime_skill":
      return <MimeSkill game={game} quest={quest} />;
    case "mime_monster":
      return <Performance game={game} quest={quest} />;
    case "draw_monster":
    case "map":
      return <Drawing game={game} quest={quest} />;
    case "lock":
      return <Lock game={game} quest={quest} />;
    case "mind":
      return <MindReading game={game} quest={quest} />;
    case "riddle":
      return <Riddle game={game} quest={quest} />;
    case "arena":
      return <Arena game={game} quest={quest} />;
  }
}

export const QuestScreen = ({ game, quest }: QuestProps) => (
  <Screen key={quest.card.name.en} game={game} quest={quest} />
);
