import { Flame, RotateCcw, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { daysAgo, streak } from "../../app/progress";
import { useEvening } from "../../connection/evening";
import type { Result } from "../../connection/messages";
import type { GameModule, Table } from "../../games/types";
import { seatColour } from "../../kit/art";
import { Dialog } from "../../kit/Dialog";
import { listOf, t } from "../../kit/i18n";
import { reducedMotion } from "../../kit/preferences";
import { pageUrl } from "../../kit/route";
import { CopyField, shareUrl } from "../../kit/Share";
import { play } from "../../kit/sound";
import { toast } from "../../kit/toast";
import { openTable } from "../home/openTable";
import { GamePicker } from "../lobby/GamePicker";
import { Score } from "../lobby/Score";
import { inReplay, inReplayInWords, start } from "../lobby/starting";
import { BetweenGames } from "../workshop/AtTable";
import { Notices } from "../workshop/Message";
import { writingOn } from "../workshop/Notes";
import { TutorialChoices } from "./Coach";
import { isPuzzle, wasShown } from "./puzzling";
import { type Sitting, seatName } from "./tableOf";

/** Time to watch the last move. */
const SUSPENSE_MS = 1600;

function headline(module: GameModule, table: Table, { winners }: Result): string {
  if (table.guided) return t(`${module.namespace}.puzzle.shown`);
  if (!winners.length) return t("ending.all_lose");
  if (winners.length === 1 && winners[0] === table.seat && table.held.length < 2) return t("ending.you_win");
  if (module.isTeam && winners.length > 1) return t("ending.all_win");
  return t("ending.wins", { count: winners.length, names: listOf(winners.map(table.name)) });
}

/** For the status line, which has no room for many names. */
export const shortHeadline = (module: GameModule, table: Table, result: Result) =>
  result.winners.length > 1 && !module.isTeam ? t("ending.shared_win") : headline(module, table, result);

function Banner({ module, table, happy }: { module: GameModule; table: Table; happy: boolean }) {
  return (
    <div class={happy ? "ending-banner happy" : "ending-banner"}>
      {module.Finale && <module.Finale table={table} happy={happy} />}
      {happy &&
        Array.from({ length: 28 }, (_, n) => (
          <i
            key={n}
            style={{
              left: `${(n * 37) % 100}%`,
              background: n % 3 ? seatColour(n) : "#ffd873",
              animationDelay: `${-((n * 53) % 30) / 10}s`,
            }}
          />
        ))}
    </div>
  );
}

type Props = Sitting & { table: Table; result: Result };

function NextGame(props: Props) {
  const { links, info, module, table } = props;
  const sequel = info.host && !info.preset ? module.sequel?.(table) : null;
  const waiting = info.seat !== null && info.seats[info.seat].ready;
  if (info.preset === "tutorial") {
    return (
      <button
        type="button"
        class="button primary large"
        onClick={() =>
          openTable({ game: info.game, bots: "easy" }, true).catch((error) => toast(error.message))
        }
      >
        {t("ending.real_game")}
      </button>
    );
  }
  if (table.mode === "screen" || (info.seat === null && !info.host)) return null;
  // Even the host's rematch waits for a replay to end, unless they insist.
  const asks = !info.host || (inReplay(info).length > 0 && info.seat !== null && !waiting);
  const rematch = () =>
    asks ? links.map((held) => held.send({ type: "ready", ready: true })) : start(props);
  const bringsIn = info.host && info.bench.some(({ online }) => online);
  return (
    <>
      {sequel && (
        <button
          type="button"
          class="button primary large"
          onClick={() => start(props, { options: sequel.options, with_bench: bringsIn })}
        >
          {sequel.label}
        </button>
      )}
      {bringsIn && !sequel && (
        <button type="button" class="button primary large" onClick={() => start(props, { with_bench: true })}>
          {t("evening.with_bench")}
        </button>
      )}
      <button
        type="button"
        class={sequel || bringsIn || isPuzzle(props) ? "button" : "button primary large"}
        disabled={waiting && !info.host}
        onClick={rematch}
      >
        {!sequel && <RotateCcw size={20} />}
        {t(
          waiting
            ? info.host
              ? "evening.start_now"
              : "ending.waiting"
            : info.preset
              ? "site.retry"
              : "ending.rematch",
        )}
      </button>
    </>
  );
}

/** The moment of winning or losing. Once put away, it leaves a bar under the board. */
export function Ending(props: Props) {
  const { link, info, module, table, result } = props;
  const evening = useEvening(info, link.online.value);
  const [stage, setStage] = useState<"suspense" | "shown" | "put away">("suspense");
  const happy = table.held.length
    ? table.held.some(({ seat }) => result.winners.includes(seat))
    : result.winners.length > 0;
  useEffect(() => {
    const timer = setTimeout(
      () => {
        setStage("shown");
        play(happy ? "win" : "lose");
      },
      reducedMotion() ? 0 : SUSPENSE_MS,
    );
    return () => clearTimeout(timer);
  }, []);
  // It waits for whoever is in the middle of a note.
  if (stage === "suspense" || writingOn.value) return null;
  if (stage === "put away") {
    return (
      <div class="note after-ending">
        <button type="button" class="button primary" onClick={() => setStage("shown")}>
          <Trophy size={20} /> {t("ending.summary")}
        </button>
      </div>
    );
  }
  const eager = info.seats.flatMap((seat, number) => (seat.ready ? [seatName(info.seats, number)] : []));
  const helped = table.seats.flatMap((seat, number) => (seat.name && seat.bot_moved ? [number] : []));
  const isOwn = table.held.some(({ seat }) => !helped.includes(seat));
  const bots = info.seats.filter((seat) => seat.bot_moved).length;
  const score = info.preset === "daily" && isOwn && !wasShown(info) && module.dailyScore?.(table);
  return (
    <Dialog
      title={headline(module, table, result)}
      banner={<Banner module={module} table={table} happy={happy} />}
      onClose={() => setStage("put away")}
    >
      <Notices />
      <p>{module.outcome(table, result)}</p>
      {wasShown(info) && <p class="soft">{t(`${module.namespace}.puzzle.was_shown`)}</p>}
      {helped.length > 0 && (
        <p class="soft">{t("ending.by_bot", { names: listOf(helped.map(table.name)) })}</p>
      )}
      {!!info.take_backs && !isPuzzle(props) && (
        <p class="soft">{t("table.way_back.count", { count: info.take_backs })}</p>
      )}
      <module.Summary table={table} />
      <BetweenGames />
      {evening && evening.games.length > 1 && (
        <Score code={info.code} evening={evening} brief={table.mode === "screen"} />
      )}
      {score && info.day === daysAgo(0) && streak() > 1 && (
        <b class="row">
          <Flame size={20} /> {t("home.streak", { count: streak() })}
        </b>
      )}
      {score && (
        <CopyField
          label={t("ending.share")}
          text={`${score}${bots ? ` (${t("ending.with_bots", { count: bots })})` : ""} · ${t(`games.${info.game}.daily`)} ${info.day} ${shareUrl("")}`}
        />
      )}
      {eager.length > 0 && (
        <p class="soft">{t("ending.eager", { count: eager.length, names: listOf(eager) })}</p>
      )}
      {inReplay(info).length > 0 && <p class="soft">{inReplayInWords(inReplay(info))}</p>}
      {!happy && <TutorialChoices {...props} />}
      <div class="sheet-foot">
        {isPuzzle(props) && module.AfterPuzzle && table.mode === "play" && (
          <module.AfterPuzzle table={table} />
        )}
        <NextGame {...props} />
        <a class="button" href={pageUrl(`t/${info.code}/replay?game=${info.games}`)}>
          {t("ending.replay")}
        </a>
        {info.host && info.open_ended && table.mode !== "screen" ? (
          <GamePicker {...props} />
        ) : (
          <a class="button" href="./">
            {t("site.all_games")}
          </a>
        )}
      </div>
    </Dialog>
  );
}
