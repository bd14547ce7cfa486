/** The screens on which people talk: introductions, a chit-chat and a discussion. */
import { Clock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../../../kit/art";
import { useTick } from "../../../kit/hooks";
import { inLanguage, listOf, t } from "../../../kit/i18n";
import { stored } from "../../../kit/stored";
import { playTime } from "../../../kit/table/playTime";
import { minutesAndSeconds } from "../../../kit/time";
import { CharacterFace, TileFace } from "../art/faces";
import { icons } from "../art/icons";
import { type ChitChat, type Discussed, type Escape, offered } from "../types";
import "../styles/talk.css";

// Nothing in the game hangs on how long a talk lasts, so each device times it by itself.
const talkBegan = stored("escape-talk", { talk: "", at: 0 });

function Suggested({ table, minutes }: { table: Escape; minutes: number }) {
  const live = table.mode !== "replay";
  const talk = `${table.code} ${table.view.round} ${table.view.phase} ${table.view.characters[0].portrait}`;
  const began = useMemo(() => {
    if (live && talkBegan.peek().talk !== talk) talkBegan.value = { talk, at: playTime() };
    return talkBegan.peek().at;
  }, [talk]);
  useTick(1000, live);
  const seconds = live ? Math.max(0, Math.floor((playTime() - began) / 1000)) : 0;
  const time = minutesAndSeconds(seconds * 1000);
  return (
    <span class="esc-suggested">
      <Clock size="1.1em" /> {t("escape.suggested", { time, minutes })}
    </span>
  );
}

const Sheet = ({ kind, children }: { kind: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  <section class={`esc-sheet ${kind}`} tabIndex={0} data-scrolls aria-label={t(`escape.phase.${kind}`)}>
    {children}
  </section>
);

export function Introductions({ table }: { table: Escape }) {
  const { characters, leader, speakers, spoken, reflecting } = table.view;
  const seats = characters.map((_, step) => (leader + step) % characters.length);
  const next = speakers.find((seat) => !spoken.includes(seat));
  return (
    <Sheet kind="introductions">
      <p class="esc-lead">{t(reflecting ? "escape.introduce_alone" : "escape.introduce")}</p>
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
  );
}

export function Chatting({ table, card }: { table: Escape; card: ChitChat }) {
  const { speakers, reflecting } = table.view;
  return (
    <Sheet kind="chit_chat">
      <TileFace tile="empty" />
      <p class="esc-lead">{t("escape.breather")}</p>
      <p class="esc-kicker">{speakers.length ? listOf(speakers.map(table.name)) : t("escape.anyone")}</p>
      <h2>{inLanguage(card.prompt)}</h2>
      <Suggested table={table} minutes={reflecting ? 1 : 2} />
    </Sheet>
  );
}

export function Discussing({ table, card }: { table: Escape; card: Discussed }) {
  const { reflecting, discussions } = table.view;
  const choices = offered(table, "choose_point");
  return (
    <Sheet kind="discussion">
      <p class="esc-kicker">
        <Icon d={icons.conversation} />{" "}
        {reflecting ? t("escape.reflection") : t("escape.discussion", { number: discussions })}
        <Suggested table={table} minutes={reflecting ? 1 : 5} />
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
                <b>{point + 1}</b> {inLanguage(question)}
              </button>
            ) : (
              <p key={point} class="esc-question">
                <b>{point + 1}</b> {inLanguage(question)}
              </p>
            ),
          )}
        </div>
      )}
    </Sheet>
  );
}
