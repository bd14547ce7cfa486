/** The game in sentences: the status line, the log, and the board for a screen reader. */
import type { GameEvent } from "../../connection/messages";
import { hasSentence, inLanguage, listOf, t } from "../../kit/i18n";
import { type Escape, freshOutcome, playing, totalOf } from "./types";

export function cardName(card: string): string {
  const rank = card.slice(0, -1);
  const named = hasSentence(`escape.rank.${rank}`) ? t(`escape.rank.${rank}`) : rank;
  return t("escape.card", { rank: named, suit: t(`escape.suit.${card.slice(-1)}`) });
}

/** What the team has still to settle before the cards are shown. */
function standing(table: Escape): string {
  const { view } = table;
  const cards = playing(view).length;
  const waiting = view.intents.flatMap((intent, seat) => (intent ? [] : [table.name(seat)]));
  if (cards > 4) return t("escape.status.too_many", { count: cards - 4 });
  if (!waiting.length) return t("escape.status.too_few", { count: 4 - cards });
  if (waiting.length > 1) return t("escape.status.choosing", { count: waiting.length });
  return t("escape.status.waiting", { name: waiting[0] });
}

export function status(table: Escape): string {
  const { view, seat } = table;
  if (view.phase === "challenge") {
    if (seat === null || view.pick || playing(view).length > 4) return standing(table);
    return t(view.intents.length > 4 ? "escape.status.pick_or_discard" : "escape.status.pick");
  }
  const actor = view.rescuer ?? view.chair;
  const step = view.phase === "discussion" && view.discussed.at(-1)?.point === null ? "choose" : view.phase;
  return t(`escape.status.${step}.${actor === seat ? "you" : "other"}`, { name: table.name(actor) });
}

export function narrate({ key, values }: GameEvent, table: Escape): string | null {
  const event = key.replace("escape.", "");
  const given = values as Record<string, string & number & string[]>;
  const say = (sentence: string, more = {}) =>
    t(`escape.log.${sentence}`, { ...given, name: "seat" in given && table.name(given.seat), ...more });
  switch (event) {
    case "revealed":
    case "skipped":
      return say(event, { tile: t(`escape.tile.${given.tile}`) });
    case "shown":
      return say(given.met ? "met" : "failed", { cards: listOf([...given.cards].map(cardName)) });
    case "said":
      return say(event, { phrase: t(`escape.phrase.${given.phrase}`) });
    case "ability":
      return say(event, { ability: t(`escape.ability.${given.ability}.name`) });
    case "lent":
      return say(event, {
        other: table.name(given.other),
        ability: t(`escape.ability.${given.ability}.name`),
      });
    case "swapped":
      return say(event, { other: table.name(given.other) });
    case "showed":
      return say(event, { card: cardName(given.card) });
    case "received":
      return say(event, { gave: cardName(given.gave), got: cardName(given.got) });
    case "challenge":
      return say(event, { rule: inLanguage(values.rule as Record<string, string>) });
    case "picked":
    case "point":
      return null;
    default:
      return say(event);
  }
}

export function describe(table: Escape): string[] {
  const { view } = table;
  const outcome = freshOutcome(view);
  const lines = [
    t("escape.words.standing", { marker: view.marker, end: view.options.fail_at, count: view.tiles_left }),
    t("escape.words.leader", { name: table.name(view.leader) }),
  ];
  if (view.challenge) lines.push(inLanguage(view.challenge.rule), standing(table));
  else if (outcome?.played.length) lines.push(t("escape.total", { total: totalOf(outcome) }));
  if (view.hand.length) lines.push(t("escape.words.hand", { cards: listOf(view.hand.map(cardName)) }));
  return lines;
}
