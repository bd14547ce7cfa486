/** The notes by card, a screenful at a time, for the closing discussion. */
import { ChevronLeft, ChevronRight, LayoutGrid } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../connection/api";
import { useKeys } from "../../kit/hooks";
import { language, t } from "../../kit/i18n";
import type { CardNotes, Overview } from "./types";

const NOTES_A_SLIDE = 6;
const CHARS_A_SLIDE = 700;
const STEPS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

interface Slide {
  id: string;
  card: CardNotes;
  notes: CardNotes["notes"];
}

const idOf = (card: CardNotes) => `${card.title}\n${card.situation}`;
const length = (notes: Slide["notes"]) => notes.reduce((sum, note) => sum + note.text.length, 0);

/** A slide has notes on one question only. */
function slidesOf(card: CardNotes): Slide[] {
  const parts: Slide["notes"][] = [[]];
  for (const question of new Set(card.notes.map((note) => note.question))) {
    for (const note of card.notes.filter((other) => other.question === question)) {
      const last = parts[parts.length - 1];
      const full = last.length >= NOTES_A_SLIDE || length([...last, note]) > CHARS_A_SLIDE;
      if (last.length && (full || last[0].question !== question)) parts.push([note]);
      else last.push(note);
    }
  }
  return parts.map((notes, part) => ({ id: `${idOf(card)} ${part}`, card, notes }));
}

/** Fetched again as people finish their notes. */
function useCards({ code, version }: Overview, token: string) {
  const [cards, setCards] = useState<CardNotes[]>();
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    let wanted = true;
    api<CardNotes[]>(`workshops/${code}/notes?language=${language.value}`, { token }).then(
      (fetched) => wanted && setCards(fetched),
      () => setTimeout(() => wanted && setFailures(failures + 1), 2000),
    );
    return () => {
      wanted = false;
    };
  }, [version, language.value, failures]);
  return cards;
}

function SlideView({ slide: { card, notes } }: { slide: Slide }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="card projector-slide" tabIndex={0} aria-label={card.title}>
      <h2>{card.title}</h2>
      <p class="soft">{card.situation}</p>
      {notes[0]?.question && <h3>{notes[0].question}</h3>}
      {!notes.length && <p>{t("workshop.debrief.no_notes")}</p>}
      <ul class={length(notes) > CHARS_A_SLIDE ? "plain-list long" : "plain-list"}>
        {notes.map((note, index) => (
          <li key={index}>
            <p dir="auto">{note.text}</p>
            <small>{t("workshop.table", { table: note.table })}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function NoteWall({ overview, token }: { overview: Overview; token: string }) {
  const cards = useCards(overview, token);
  const [shown, show] = useState<string>();
  // While the room goes through the cards, a late note must not shuffle them.
  const order = useRef<string[]>([]);
  order.current = [...new Set([...(shown ? order.current : []), ...(cards ?? []).map(idOf)])];
  const slides = order.current
    .flatMap((id) => cards?.filter((card) => idOf(card) === id) ?? [])
    .flatMap(slidesOf);
  const at = slides.findIndex(({ id }) => id === shown);
  const step = (by: number) => show(slides[at + by]?.id);
  useKeys(({ key }) => {
    if (key in STEPS) step(STEPS[key]);
    return key in STEPS;
  });
  const escaped = overview.tables.filter(({ progress }) => progress?.result === "escaped").length;
  return (
    <>
      {at >= 0 ? (
        <SlideView slide={slides[at]} />
      ) : (
        <section class="projector-index">
          <h2>{t("workshop.debrief.cards")}</h2>
          <p>
            {escaped > 0 && t("workshop.screen.escaped", { count: escaped, of: overview.tables.length })}{" "}
            {t("workshop.screen.finish")}
          </p>
          {cards?.length === 0 && <p>{t("workshop.debrief.no_cards")}</p>}
          <div class="projector-cards">
            {cards?.map((card) => (
              <button key={idOf(card)} type="button" class="card" onClick={() => show(slidesOf(card)[0].id)}>
                <b>{card.title}</b>
                {t("workshop.debrief.notes", { count: card.notes.length })} ·{" "}
                {t("workshop.debrief.tables", { count: card.tables })}
              </button>
            ))}
          </div>
        </section>
      )}
      <nav class="row">
        {at >= 0 && (
          <>
            <button type="button" class="button" onClick={() => show(undefined)}>
              <LayoutGrid size="1em" /> {t("workshop.screen.all")}
            </button>
            <span class="grow">
              {at + 1} / {slides.length}
            </span>
            <button type="button" class="button" onClick={() => step(-1)}>
              <ChevronLeft size="1em" /> {t("workshop.screen.previous")}
            </button>
          </>
        )}
        <button type="button" class="button primary" disabled={!slides.length} onClick={() => step(1)}>
          {t("workshop.screen.next")} <ChevronRight size="1em" />
        </button>
      </nav>
    </>
  );
}
