import type { GameModule } from "../types";
import { Finale } from "./art/Finale";
import { Board } from "./Board";
import { conceal } from "./conceal";
import { InForce } from "./InForce";
import { Lobby } from "./Lobby";
import type { Act, GameEvent, View } from "./model";
import { describe, narrate } from "./narration";
import { Rules } from "./Rules";
import { Summary } from "./Summary";
import { isDue, secretOf } from "./secrets";
import { isBehind, onStage } from "./show";
import { tutorial } from "./tutorial";
import { outcome, say, status } from "./words";
import "./styles/table.css";
import "./styles/parts.css";
import "./styles/controls.css";
import "./styles/tree.css";
import "./styles/scenes.css";
import "./styles/quests.css";
import "./styles/riddle.css";

const skilltree: GameModule<View, Act, GameEvent> = {
  locales: ["games/skilltree"],
  namespace: "skilltree",
  Board,
  Rules,
  InForce,
  Finale,
  Summary,
  status(game) {
    const moment = onStage.value;
    if (!moment) return game.result ? "" : status(game);
    return moment.key === "tumbled" ? say("throwing") : (narrate(moment, game) ?? "");
  },
  isBehind,
  outcome,
  describe,
  narrate,
  tutorial,
  sharing: "turns",
  isDue,
  secrets: { of: secretOf, conceal },
  Lobby,
  ownOptions: ["figures"],
  silence: ({ view: { hush }, seat }) => (hush?.seat === seat ? hush.reason : null),
};

export default skilltree;
