import { Clock, Users } from "lucide-preact";
import type { GameInfo } from "../../connection/messages";
import { t } from "../../kit/i18n";

/** How many can play, and for how long. */
export function GameFacts({ game }: { game: GameInfo }) {
  return (
    <span class="box-facts">
      <Users size={16} aria-label={t("lobby.players")} /> {game.fewest}–{game.most}
      <Clock size={16} /> {t(`games.${game.id}.length`)}
    </span>
  );
}
