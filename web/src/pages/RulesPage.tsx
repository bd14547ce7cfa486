import { Cover } from "../games/covers";
import { isGame, loadGame } from "../games/registry";
import { useLoaded, useTitle } from "../kit/hooks";
import { t } from "../kit/i18n";
import { Spinner } from "../kit/Lazy";
import { Masthead } from "../kit/Masthead";
import { PrintButton } from "../kit/PrintButton";
import { Notice } from "./Notice";

export default function RulesPage({ game }: { game: string }) {
  const { value, error } = useLoaded(() => loadGame(game), [game]);
  useTitle(isGame(game) ? t(`games.${game}.title`) : "");
  if (error) return <Notice text={t(isGame(game) ? "site.unreachable" : "server.no_such_route")} />;
  if (!value) return <Spinner />;
  return (
    <div class="page narrow" data-game={game}>
      <Masthead />
      <main class="card prose">
        <div class="rules-cover">
          <Cover game={game} />
        </div>
        <h1>{t(`games.${game}.title`)}</h1>
        <value.Rules />
        <p class="soft">{t(`games.${game}.credit`)}</p>
        <PrintButton game={game} />
      </main>
    </div>
  );
}
