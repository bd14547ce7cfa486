import { t } from "../../kit/i18n";
import { LobbyPack } from "../LobbyPack";
import type { GameModule } from "../types";
import { Finale } from "./art/Finale";
import { PackCard } from "./art/faces";
import { Board } from "./Board";
import { InForce, Rules } from "./Rules";
import { Summary } from "./Summary";
import { tutorial } from "./tutorial";
import type { Act, GameEvent, View } from "./types";
import { describe, narrate, status } from "./words";

const game: GameModule<View, Act, GameEvent> = {
  locales: ["games/escape", "workshop"],
  namespace: "escape",
  Board,
  Rules,
  InForce,
  Finale,
  Summary,
  status,
  describe,
  narrate,
  tutorial,
  outcome: ({ view }, { reason }) =>
    t(`escape.ending.${reason}`, {
      count: reason === "escaped" ? view.fail_at - view.marker : view.tiles_left,
    }),
  remark: ({ key, values }) => t(key, values),
  isTeam: true,
  secondEditionOptions: ["deck"],
  Lobby: (lobby) => <LobbyPack {...lobby} Card={PackCard} />,
};

export default game;
