/** The game in sentences: the status line, the log, and the board for a screen reader. */
import { hasSentence, inLanguage, listOf, t } from "../../kit/i18n";
import { type Escape, freshOutcome, type GameEvent, playing, totalOf } from "./types";

/** What stands in a card's corner: French has V, D and R for J, Q and K. */
export function rankSign(card: string): string {
  const rank = card.slice(0, -1);
  return hasSentence(`escape.letter.${rank}`) ? t(`escape.letter.${rank}`) : rank;
}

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
  const alone = `escape.status.${step}.alone`;
  if (view.reflecting && actor === seat && hasSentence(alone)) return t(alone);
  return t(`escape.status.${step}.${actor === seat ? "you" : "other"}`, { name: table.name(actor) });
}

/** Whether the cards of a round are now for players to remember: the log is no list of the discard piles. */
const hasFaded = ({ view }: Escape, round: number) => view.cards_fade && round < (view.outcome?.round ?? 0);

export function narrate({ key, values }: GameEvent, table: Escape): string | null {
  const name = "seat" in values && table.name(values.seat);
  const say = (more = {}, sentence = key.replace("escape.", "")) =>
    t(`escape.log.${sentence}`, { ...values, name, ...more });
  switch (key) {
    case "escape.revealed":
    case "escape.skipped":
      return say({ tile: t(`escape.tile.${values.tile}`) });
    case "escape.shown":
      if (hasFaded(table, values.round)) return say({}, values.met ? "met_earlier" : "failed_earlier");
      return say({ cards: listOf(values.cards.map(cardName)) }, values.met ? "met" : "failed");
    case "escape.said":
      return say({ phrase: t(`escape.phrase.${values.phrase}`) });
    case "escape.ability":
      return say({ ability: t(`escape.ability.${values.ability}.name`) });
    case "escape.asked":
    case "escape.lent":
      return say({ other: table.name(values.other), ability: t(`escape.ability.${values.ability}.name`) });
    case "escape.swapped":
      return say({ other: table.name(values.other) });
    case "escape.showed":
      if (hasFaded(table, values.round)) return say({}, "showed_earlier");
      return say({ card: cardName(values.card) });
    case "escape.received":
      return say({ gave: cardName(values.gave), got: cardName(values.got) });
    case "escape.challenge":
      return say({ rule: inLanguage(values.rule) });
    case "escape.picked":
    case "escape.point":
      return null;
    default:
      return say();
  }
}

export function describe(table: Escape): string[] {
  const { view } = table;
  const outcome = freshOutcome(view);
  const lines = [
    t("escape.words.standing", { marker: view.marker, end: view.fail_at, count: view.tiles_left }),
    t("escape.words.leader", { name: table.name(view.leader) }),
  ];
  if (view.challenge) lines.push(inLanguage(view.challenge.rule), standing(table));
  else if (outcome?.played.length) lines.push(t("escape.total", { total: totalOf(outcome) }));
  if (view.hand.length) lines.push(t("escape.words.hand", { cards: listOf(view.hand.map(cardName)) }));
  return lines;
}
