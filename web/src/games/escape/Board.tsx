import { useEffect, useState } from "preact/hooks";
import { useEvents } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { play } from "../../kit/sound";
import { forgetNews, tell } from "../../kit/table/news";
import { Tabletop } from "../../kit/table/Tabletop";
import { TileFace } from "./art/faces";
import { Floor } from "./board/Floor";
import { Hand, Phrases } from "./board/Hand";
import { Deadline, Path } from "./board/Progress";
import { Rescue, Reveal } from "./board/Reveal";
import { Step } from "./board/Step";
import { Chatting, Discussing, Introductions } from "./board/Talk";
import { Team } from "./board/Team";
import { Trial } from "./board/Trial";
import { type Escape, freshOutcome, offered } from "./types";
import { narrate } from "./words";
import "./styles/board.css";

/** How long the cards that brought on a discussion stay in view. */
const LINGER_MS = 7000;
const NEWS = ["ability", "asked", "lent", "received", "took_back", "skipped", "showed"].map(
  (key) => `escape.${key}`,
);

function Centre({ table }: { table: Escape }) {
  const { view } = table;
  const outcome = freshOutcome(view);
  if (view.challenge) return <Trial table={table} challenge={view.challenge} />;
  if (outcome) return <Reveal table={table} outcome={outcome} />;
  return (
    <div class="esc-stack">
      <TileFace tile={view.tile} />
    </div>
  );
}

function Chamber({ table }: { table: Escape }) {
  const { view } = table;
  return (
    <div class="esc-room">
      <Path view={view} />
      <div class="esc-centre">
        <Centre table={table} />
      </div>
      <Team table={table} />
      {view.challenge && view.seat !== null && table.mode === "play" && <Phrases table={table} />}
      {offered(table, "skip").length > 0 && <p class="esc-aside">{t("escape.skip_help")}</p>}
    </div>
  );
}

function BetweenChallenges({ table, toDiscussion }: { table: Escape; toDiscussion(): void }) {
  const { view } = table;
  const outcome = freshOutcome(view);
  return (
    <>
      {outcome && view.phase === "rescue" && <Rescue table={table} outcome={outcome} />}
      <Step table={table} type="reveal" label="escape.do.reveal" />
      <Step table={table} type="skip" label="escape.do.skip" plain />
      {view.phase === "discussion" && table.mode === "play" && (
        <button type="button" class="button gold" onClick={toDiscussion}>
          {t("escape.do.discuss")}
        </button>
      )}
    </>
  );
}

function useNews(table: Escape) {
  useEvents(table, (event) => {
    // News lies over the track, which must be in view when the marker moves.
    if (event.key === "escape.shown" || event.key === "escape.timed_out") forgetNews();
    if (event.key === "escape.revealed") play("flip");
    if (event.key === "escape.picked") play("tap");
    if (event.key === "escape.timed_out") play("bad");
    if (event.key === "escape.shown") play(event.values.met ? "good" : "bad");
    if (NEWS.includes(event.key) && table.mode !== "replay") tell(narrate(event, table));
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

  function talk() {
    if (view.phase === "introductions") return <Introductions table={table} />;
    if (view.chit_chat) return <Chatting table={table} card={view.chit_chat} />;
    return card && !lingering && <Discussing table={table} card={card} />;
  }
  const sheet = talk();
  function controls() {
    if (sheet) return <Floor table={table} />;
    return (
      <Hand key={`${view.round} ${view.challenge?.title.en}`} table={table}>
        <BetweenChallenges table={table} toDiscussion={() => dismiss(view.round)} />
      </Hand>
    );
  }
  const hasControls = view.seat !== null || (sheet && table.mode === "screen" && view.speakers.length > 0);
  return (
    <Tabletop
      class={`esc esc-${table.mode}`}
      shape="free"
      players={<Deadline view={view} />}
      controls={hasControls && controls()}
    >
      {sheet || <Chamber table={table} />}
    </Tabletop>
  );
}
