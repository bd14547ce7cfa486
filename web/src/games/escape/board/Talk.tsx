/** The screens on which people talk: introductions, a chit-chat and a discussion. */
import { Check, Clock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../../../kit/art";
import { useTick } from "../../../kit/hooks";
import { inLanguage, listOf, t } from "../../../kit/i18n";
import { stored } from "../../../kit/stored";
import { Notes } from "../../../pages/workshop/Notes";
import { CharacterFace, TileFace } from "../art/faces";
import { icons } from "../art/icons";
import { Portrait } from "../art/Portrait";
import { type ChitChat, type Discussion, type Escape, offered } from "../types";
import { Absence } from "./Team";
import "../styles/talk.css";

// Nothing in the game hangs on how long a talk lasts, so each device times it by itself.
const talkBegan = stored("escape-talk", { talk: "", at: 0 });

function Suggested({ table, minutes }: { table: Escape; minutes: number }) {
  const live = table.mode !== "replay";
  const talk = `${table.code} ${table.view.round} ${table.view.phase} ${table.view.characters[0].portrait}`;
  const began = useMemo(() => {
    if (live && talkBegan.peek().talk !== talk) talkBegan.value = { talk, at: Date.now() };
    return talkBegan.peek().at;
  }, [talk]);
  useTick(1000, live);
  const seconds = live ? Math.max(0, Math.floor((Date.now() - began) / 1000)) : 0;
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <span class="esc-suggested">
      <Clock size="1.1em" /> {t("escape.suggested", { time, minutes })}
    </span>
  );
}

function Speaker({ table, seat }: { table: Escape; seat: number }) {
  const { view } = table;
  const done = view.spoken.includes(seat);
  return (
    <button
      type="button"
      class="esc-speaker"
      aria-pressed={done}
      disabled={table.mode !== "play" || ![seat, view.chair].includes(table.seat ?? -1)}
      onClick={() => table.signal({ type: "spoke", seat, done: !done })}
    >
      <Portrait of={view.characters[seat].portrait} />
      <span>{seat === table.seat && !done ? t("escape.do.spoke") : table.name(seat)}</span>
      {done && <Check size="1.1em" strokeWidth={4} />}
    </button>
  );
}

function Floor({ table, children }: { table: Escape; children: ComponentChildren }) {
  const { speakers, spoken } = table.view;
  const silent = speakers.filter((seat) => !spoken.includes(seat)).map(table.name);
  return (
    <footer class="esc-floor">
      {speakers.length > 0 && (
        <>
          <p>{silent.length ? t("escape.yet_to_speak", { names: listOf(silent) }) : t("escape.all_spoke")}</p>
          <div class="esc-speakers">
            {speakers.map((seat) => (
              <Speaker key={seat} table={table} seat={seat} />
            ))}
          </div>
        </>
      )}
      <Absence table={table} />
      <div class="esc-buttons">{children}</div>
    </footer>
  );
}

function Step({ table, type, label }: { table: Escape; type: string; label: string }) {
  const [action] = offered(table, type);
  return action ? (
    <button type="button" class="button gold" onClick={() => table.act(action)}>
      {t(label)}
    </button>
  ) : null;
}

const Sheet = ({ kind, children }: { kind: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  <section class={`esc-sheet ${kind}`} tabIndex={0} aria-label={t(`escape.phase.${kind}`)}>
    {children}
  </section>
);

export function Introductions({ table }: { table: Escape }) {
  const { characters, leader, speakers, spoken } = table.view;
  const seats = characters.map((_, step) => (leader + step) % characters.length);
  const next = speakers.find((seat) => !spoken.includes(seat));
  return (
    <div class="esc-talk">
      <Sheet kind="introductions">
        <p class="esc-lead">{t("escape.introduce")}</p>
        <div class={`esc-cast of-${seats.length}`}>
          {seats.map((seat) => (
            <div key={seat} class={`${seat === next ? "next" : ""} ${seat === table.seat ? "own" : ""}`}>
              <CharacterFace character={characters[seat]}>
                <p class="esc-kicker">
                  {seat === table.seat ? t("escape.you", { name: table.name(seat) }) : table.name(seat)}
                  {seat === leader && <Icon d={icons.crown} size="1.2em" label={t("escape.leader")} />}
                </p>
              </CharacterFace>
            </div>
          ))}
        </div>
      </Sheet>
      <Floor table={table}>
        <Step table={table} type="reveal" label="escape.do.begin" />
      </Floor>
    </div>
  );
}

export function Chatting({ table, card }: { table: Escape; card: ChitChat }) {
  const { speakers } = table.view;
  return (
    <div class="esc-talk">
      <Sheet kind="chit_chat">
        <TileFace tile="empty" />
        <p class="esc-lead">{t("escape.breather")}</p>
        <p class="esc-kicker">{speakers.length ? listOf(speakers.map(table.name)) : t("escape.anyone")}</p>
        <h2>{inLanguage(card.prompt)}</h2>
        <Suggested table={table} minutes={2} />
      </Sheet>
      <Floor table={table}>
        <Step table={table} type="end_talk" label="escape.do.move_on" />
      </Floor>
    </div>
  );
}

export function Discussing({ table, card }: { table: Escape; card: Discussion }) {
  const choices = offered(table, "choose_point");
  return (
    <div class="esc-talk">
      <Sheet kind="discussion">
        <p class="esc-kicker">
          <Icon d={icons.conversation} /> {t("escape.discussion", { number: table.view.discussions })}
          <Suggested table={table} minutes={5} />
        </p>
        <h2>{inLanguage(card.title)}</h2>
        <p class="esc-situation">{inLanguage(card.situation)}</p>
        {typeof card.point === "number" ? (
          <p class="esc-question chosen">{inLanguage(card.questions[card.point])}</p>
        ) : (
          <div class="esc-questions">
            {card.questions.map((question, point) =>
              choices[point] ? (
                <button
                  key={point}
                  type="button"
                  class="esc-question"
                  onClick={() => table.act(choices[point])}
                >
                  {inLanguage(question)}
                </button>
              ) : (
                <p key={point} class="esc-question">
                  {inLanguage(question)}
                </p>
              ),
            )}
          </div>
        )}
      </Sheet>
      <Floor table={table}>
        <Notes tableCode={table.code} discussion={table.view.discussions} title={inLanguage(card.title)} />
        <Step table={table} type="end_talk" label="escape.do.end_discussion" />
      </Floor>
    </div>
  );
}
