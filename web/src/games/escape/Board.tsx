import { useEffect, useState } from "preact/hooks";
import { useEvents } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { play } from "../../kit/sound";
import { toast } from "../../kit/toast";
import { TileFace } from "./art/faces";
import { Hand } from "./board/Hand";
import { Progress } from "./board/Progress";
import { Rescue, Reveal } from "./board/Reveal";
import { Chatting, Discussing, Introductions } from "./board/Talk";
import { Absence, Team } from "./board/Team";
import { Trial } from "./board/Trial";
import { type Escape, freshOutcome, offered } from "./types";
import { narrate } from "./words";
import "./styles/board.css";

/** How long the cards that brought on a discussion stay in view. */
const LINGER_MS = 7000;
const WORTH_A_TOAST = ["escape.ability", "escape.lent", "escape.received", "escape.took_back"];

function NextTile({ table }: { table: Escape }) {
  const [reveal] = offered(table, "reveal");
  const [skip] = offered(table, "skip");
  return (
    <>
      <div class="esc-buttons">
        {reveal && (
          <button type="button" class="button gold" onClick={() => table.act(reveal)}>
            {t("escape.do.reveal")}
          </button>
        )}
        {skip && (
          <button type="button" class="button" onClick={() => table.act(skip)}>
            {t("escape.do.skip")}
          </button>
        )}
      </div>
      {skip && <p class="esc-aside">{t("escape.skip_help")}</p>}
    </>
  );
}

function Centre({ table, toDiscussion }: { table: Escape; toDiscussion(): void }) {
  const { view } = table;
  const outcome = freshOutcome(view);
  if (view.challenge) return <Trial table={table} challenge={view.challenge} />;
  return (
    <>
      {outcome ? (
        <Reveal table={table} outcome={outcome} />
      ) : (
        <div class="esc-stack">
          <TileFace tile={view.tile} />
        </div>
      )}
      {outcome && view.phase === "rescue" && <Rescue table={table} outcome={outcome} />}
      {view.phase === "between" && <NextTile table={table} />}
      {view.phase === "discussion" && (
        <div class="esc-buttons">
          <button type="button" class="button gold" onClick={toDiscussion}>
            {t("escape.do.discuss")}
          </button>
        </div>
      )}
    </>
  );
}

function useNews(table: Escape) {
  useEvents(table, (event) => {
    if (event.key === "escape.revealed") play("flip");
    if (event.key === "escape.picked") play("tap");
    if (event.key === "escape.timed_out") play("bad");
    if (event.key === "escape.shown") play(event.values.met ? "good" : "bad");
    const isNews = WORTH_A_TOAST.includes(event.key) && event.values.seat !== table.seat;
    if (isNews && table.mode !== "replay") toast(narrate(event, table) ?? "");
  });
}

export function Board({ table }: { table: Escape }) {
  const { view } = table;
  const [dismissed, dismiss] = useState(0);
  const card = view.phase === "discussion" ? view.discussed.at(-1) : undefined;
  const lingering = card?.point === null && !!freshOutcome(view) && dismissed !== view.round;
  useEffect(() => {
    const timer = lingering ? setTimeout(() => dismiss(view.round), LINGER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [lingering]);
  useNews(table);

  const talk =
    view.phase === "introductions" ? (
      <Introductions table={table} />
    ) : view.chit_chat ? (
      <Chatting table={table} card={view.chit_chat} />
    ) : (
      card && !lingering && <Discussing table={table} card={card} />
    );
  if (talk) return <div class={`esc esc-${table.mode}`}>{talk}</div>;
  return (
    <div class={`esc esc-table esc-${table.mode}`}>
      <Progress view={view} />
      <Team table={table} />
      <div class="esc-centre">
        <Centre table={table} toDiscussion={() => dismiss(view.round)} />
        <Absence table={table} />
      </div>
      {view.seat !== null && <Hand key={`${view.round} ${view.challenge?.title.en}`} table={table} />}
    </div>
  );
}
