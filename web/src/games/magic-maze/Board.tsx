import { useEffect } from "preact/hooks";
import { t } from "../../kit/i18n";
import { Badge } from "./art";
import { Mall } from "./board/Mall";
import { rememberWin } from "./campaign";
import { Header } from "./panel/Header";
import { Pad } from "./panel/Pad";
import { Eyes, Team } from "./panel/Team";
import { useEffects } from "./panel/useEffects";
import { useKeyboard } from "./play/keyboard";
import { usePlay } from "./play/usePlay";
import type { Heist } from "./types";
import { isTalkBreak } from "./words";

/** The order in which people who share a screen are seated around it. */
const EDGES = ["bottom", "top", "left", "right"];

export function Board({ table }: { table: Heist }) {
  const { view } = table;
  const play = usePlay(table);
  useKeyboard(play);
  const own = play.seats.map(({ seat }) => seat);
  const { stares, notices } = useEffects(table, play.seats);
  useEffect(() => rememberWin(table), [table.result]);

  const sharing = own.length > 1;
  const stare = stares.findLast(({ target }) => own.includes(target));
  const mood = isTalkBreak(table) ? "mm-talking" : view.stolen ? "mm-alarm" : "";
  const pads = (seats: typeof play.seats) =>
    seats.map((seat) => <Pad key={seat.seat} table={table} play={play} seat={seat} />);
  return (
    <div
      class={`mm mm-game mm-mode-${table.mode} ${sharing ? "mm-sharing" : ""} ${table.result ? "" : mood}`}
    >
      <Header table={table} />
      <div class="mm-stage">
        <Mall table={table} play={play} />
        <div class="mm-notices">
          {play.askingAgain && (
            <p class="mm-ask-again" role="alert">
              {t("magic.notice.again")}
            </p>
          )}
          {stare && (
            <p key={stare.id} class="mm-stare">
              <Eyes />{" "}
              {t(sharing ? "magic.log.stared" : "magic.notice.stare", {
                name: table.name(stare.seat),
                target: table.name(stare.target),
              })}
            </p>
          )}
          {notices.map(({ id, icon, text }) => (
            <p key={id} class={icon === "siren" ? "mm-siren" : ""}>
              <Badge name={icon} /> {text}
            </p>
          ))}
        </div>
      </div>
      <div class="mm-aside">
        <Team table={table} own={play.seats} stares={stares} />
        <ul class="mm-switches" aria-label={t("magic.rules.this_scenario")}>
          {view.rules.map((rule) => (
            <li key={rule} title={t(`magic.rule.${rule}.text`)}>
              {t(`magic.rule.${rule}.name`)}
            </li>
          ))}
        </ul>
      </div>
      {sharing
        ? EDGES.map((edge, index) => (
            <div key={edge} class={`mm-edge mm-edge-${edge}`}>
              {pads(play.seats.filter((_, place) => place % EDGES.length === index))}
            </div>
          ))
        : pads(play.seats)}
    </div>
  );
}
