/** What happened, and the board, in words. */
import type { GameEvent } from "../../connection/messages";
import { inLanguage, listOf } from "../../kit/i18n";
import { abilityOf, type Facts, type Game, type Side } from "./model";
import { className, gains, heroName, legName, say, sideName, spaceName } from "./words";

const faces = ({ dice }: Pick<Side, "dice">) => dice.map((die) => die.value).join(", ");

function details(key: string, facts: Facts, game: Game): Record<string, unknown> | null {
  const { view } = game;
  const side = (index: number) => sideName(game, { sides: facts.sides, monster: facts.monster }, index);
  switch (key) {
    case "turn":
    case "bet_placed":
      return null;
    case "picked":
      return { class: className(facts.class) };
    case "laid":
      return { land: say(`land.${facts.homeland}`) };
    case "learnt":
    case "forgot":
    case "used":
      return { ability: inLanguage(abilityOf(view, facts.seat, facts.ability).name) };
    case "walked":
    case "jumped":
      return { space: spaceName(view, facts.path[facts.path.length - 1]) };
    case "restored":
      return { gains: gains(facts) };
    case "fight_began":
      return { variant: facts.kind, first: side(0), second: side(1) };
    case "thrown":
      return { first: faces(facts.sides[0]), second: faces(facts.sides[1]) };
    case "clashed":
      return { first: side(0), second: side(1), a: facts.sides[0].lp, b: facts.sides[1].lp };
    case "fight_ended":
      return facts.winner === null ? { variant: "draw" } : { variant: "won", name: side(facts.winner) };
    case "bets_revealed": {
      const right = facts.bets.filter(([, , won]) => won).map(([hero]) => heroName(game, hero));
      return { variant: right.length ? "right" : "wrong", names: listOf(right) };
    }
    case "chest":
      return { find: say(`chest.${facts.face}.name`) };
    case "quest":
    case "card_given":
      return { card: inLanguage(facts.card.name) };
    case "quest_ended":
      return { variant: facts.solved ? "solved" : "failed", gold: facts.card.gold };
    case "tried":
      return { ...facts.attempt, dice: facts.attempt.dice.join(", ") };
    case "arena_thrown":
      return { dice: faces(facts) };
    case "bought":
      return { weapon: inLanguage(view.weapons[facts.weapon].name) };
    case "guessed":
      return { variant: facts.said ? "aloud" : "quietly" };
    case "leg":
      return { variant: facts.finders.length ? "found" : "missed", secret: legName(facts.secret) };
    default:
      return {};
  }
}

export function narrate(event: Pick<GameEvent, "key"> & { values: unknown }, game: Game): string | null {
  const facts = event.values as Facts;
  const more = details(event.key, facts, game);
  if (!more) return null;
  const name = facts.seat >= 0 ? game.name(facts.seat) : facts.hero >= 0 ? heroName(game, facts.hero) : "";
  return say(`log.${event.key}${more.variant ? `.${more.variant}` : ""}`, { ...facts, name, ...more });
}

export function describe(game: Game): string[] {
  const { view } = game;
  const lines = view.heroes.map((hero) =>
    say("in_words.hero", {
      ...hero,
      name: listOf(hero.seats.map(game.name)),
      weapon: inLanguage(view.weapons[hero.weapon].name),
      space: spaceName(view, hero.space),
    }),
  );
  const { fight } = view;
  for (const [index, side] of (fight?.throw ? fight.sides : []).entries()) {
    if (fight) lines.push(say("in_words.side", { name: sideName(game, fight, index), dice: faces(side) }));
  }
  for (let first = 0; first < view.board.length; first += 8) {
    lines.push(Array.from({ length: 8 }, (_, step) => spaceName(view, first + step)).join(", "));
  }
  return lines;
}
