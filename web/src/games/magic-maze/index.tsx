import { t } from "../../kit/i18n";
import { minutesAndSeconds } from "../../kit/time";
import type { GameModule } from "../types";
import { Finale } from "./art/Finale";
import { Board } from "./Board";
import { scenarioToOffer } from "./campaign";
import { InForce } from "./InForce";
import { Lobby } from "./Lobby";
import { Rules } from "./Rules";
import { nextScenario, Summary } from "./Summary";
import { tutorial } from "./tutorial";
import type { Act, GameEvent, View } from "./types";
import { describe, narrate, outcome, remark, status } from "./words";
import "./styles/art.css";
import "./styles/mall.css";
import "./styles/signs.css";
import "./styles/cards.css";
import "./styles/pages.css";

const magicMaze: GameModule<View, Act, GameEvent> = {
  locales: ["games/magic_maze"],
  namespace: "magic",
  Board,
  Rules,
  InForce,
  Finale,
  Summary,
  Lobby,
  ownOptions: ["scenario", "rules"],
  usualOptions: () => ({ scenario: scenarioToOffer() }),
  isTeam: true,
  sharing: "together",
  tutorial,
  status,
  describe,
  narrate,
  remark,
  outcome,
  silence: ({ view }) => view.silence,
  dailyScore({ view, result }) {
    const end = result?.winners.length ? "escaped" : "caught";
    return t(`magic.daily.${end}`, { time: minutesAndSeconds(view.clock_ms), count: view.flips.length });
  },
  sequel(table) {
    const scenario = nextScenario(table);
    return scenario
      ? { label: t("magic.campaign.next", { number: scenario }), options: { ...table.options, scenario } }
      : null;
  },
};

export default magicMaze;
