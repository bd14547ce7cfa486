/** The evening's score, and the games that it comes from. */

import type { Evening, FinishedGame } from "../../connection/messages";
import { listOf, t } from "../../kit/i18n";
import { isolated } from "../../kit/names";
import { pageUrl } from "../../kit/route";
import { nameOrBot } from "../table/tableOf";
import "./evening.css";

function verdict({ names, result: { winners } }: FinishedGame) {
  if (!winners.length) return t("evening.lost");
  const named = winners.map((seat) => nameOrBot(names[seat], seat));
  return t("evening.won_by", { names: listOf(named) });
}

function PastGame({ code, game }: { code: string; game: FinishedGame }) {
  return (
    <li class="row">
      <span class="grow">
        <b>{t(`games.${game.game}.title`)}</b> {verdict(game)}
        <small class="soft">
          {listOf(game.people.map(isolated))}
          {game.take_backs > 0 && ` · ${t("table.way_back.count", { count: game.take_backs })}`}
        </small>
      </span>
      <a class="button" href={pageUrl(`t/${code}/replay?game=${game.number}`)}>
        {t("ending.replay")}
      </a>
    </li>
  );
}

/** `brief` leaves out the games, for a screen that nobody taps. */
export function Score({ code, evening, brief }: { code: string; evening: Evening; brief?: boolean }) {
  return (
    <>
      <table class="score" aria-label={t("evening.score")}>
        <thead>
          <tr>
            <th scope="col">{t("evening.score")}</th>
            <th scope="col">{t("evening.wins")}</th>
            <th scope="col">{t("evening.games")}</th>
          </tr>
        </thead>
        <tbody>
          {evening.score.map(({ name, wins, games }, index) => (
            <tr key={index}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{wins}</td>
              <td>{games}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!brief && (
        <details class="fold">
          <summary>{t("evening.past_games")}</summary>
          <ol class="plain-list past-games">
            {evening.games.toReversed().map((game) => (
              <PastGame key={game.number} code={code} game={game} />
            ))}
          </ol>
        </details>
      )}
    </>
  );
}
