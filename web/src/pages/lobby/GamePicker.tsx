/** The host's way to another game at the same table. */
import { Shapes } from "lucide-preact";
import { useState } from "preact/hooks";
import { latestEdition, site } from "../../connection/api";
import type { GameInfo } from "../../connection/messages";
import { Cover } from "../../games/covers";
import { loadGame } from "../../games/registry";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { spendTap } from "../../kit/taps";
import { toast } from "../../kit/toast";
import { GameFacts } from "../home/GameFacts";
import type { Sitting } from "../table/tableOf";
import "./evening.css";

const misfit = (game: GameInfo, people: number) => Math.max(people - game.most, game.fewest - people, 0);

function fitInWords(game: GameInfo, people: number, sharesDevice: boolean) {
  if (sharesDevice && !game.shares_device) return t("evening.fit.own_devices");
  const count = misfit(game, people);
  if (!count) return t("evening.fit.all");
  return t(people > game.most ? "evening.fit.some_wait" : "evening.fit.with_bots", { count });
}

export function GamePicker({ link, links, benched, info }: Sitting) {
  const [open, setOpen] = useState(false);
  const people = info.seats.filter(({ name }) => name !== null).length + info.bench.length;
  const games = site.value?.games.toSorted((a, b) => misfit(a, people) - misfit(b, people)) ?? [];
  const sharesDevice = new Set([...links, ...benched]).size > 1;
  async function choose(game: string) {
    const loading = loadGame(game).catch(() => null);
    spendTap(loading);
    const module = await loading;
    if (!module) return toast(t("site.unreachable"));
    setOpen(false);
    const options = { ...latestEdition(game), ...module.usualOptions?.(true) };
    link.send(game === info.game ? { type: "lobby" } : { type: "game", game, options });
  }
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Shapes size={20} /> {t("evening.another_game")}
      </button>
      {open && (
        <Dialog title={t("evening.which_game", { count: people })} wide onClose={() => setOpen(false)}>
          <div class="game-picker">
            {games.map((game) => (
              <button
                key={game.id}
                type="button"
                class={misfit(game, people) ? "button" : "button fits"}
                aria-current={game.id === info.game}
                onClick={() => choose(game.id)}
              >
                <Cover game={game.id} />
                <span>
                  <b>{t(`games.${game.id}.title`)}</b>
                  <GameFacts game={game} />
                  <small>{fitInWords(game, people, sharesDevice)}</small>
                </span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
