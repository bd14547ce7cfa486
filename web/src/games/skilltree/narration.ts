/** What happened, and the board, in words. */
import { inLanguage, listOf } from "../../kit/i18n";
import { abilityOf, type Game, type GameEvent, type Side } from "./model";
import { className, gains, heroName, legName, say, sideName, spaceName } from "./words";

const faces = ({ dice }: Pick<Side, "dice">) => dice.map((die) => die.value).join(", ");

function details({ key, values }: GameEvent, game: Game): Record<string, unknown> | null {
  const { view } = game;
  switch (key) {
    case "turn":
    case "bet_placed":
      return null;
    case "picked":
      return { class: className(view.trees[values.seat]) };
    case "laid":
      return { land: say(`land.${values.homeland}`) };
    case "learnt":
    case "forgot":
    case "cooled":
    case "used":
      return { ability: inLanguage(abilityOf(view, values.seat, values.ability).name) };
    case "walked":
    case "jumped":
      return { space: spaceName(view, values.path[values.path.length - 1]) };
    case "restored":
      return { gains: gains(values) };
    case "fight_began":
      return { variant: values.kind, first: sideName(game, values, 0), second: sideName(game, values, 1) };
    case "thrown":
      return { first: faces(values.sides[0]), second: faces(values.sides[1]) };
    case "clashed":
      return {
        first: sideName(game, values, 0),
        second: sideName(game, values, 1),
        a: values.sides[0].lp,
        b: values.sides[1].lp,
      };
    case "fight_ended":
      return values.winner === null
        ? { variant: "draw" }
        : { variant: "won", name: sideName(game, values, values.winner) };
    case "bets_revealed": {
      const right = values.bets.filter(([, , won]) => won).map(([hero]) => heroName(game, hero));
      return { variant: right.length ? "right" : "wrong", names: listOf(right) };
    }
    case "chest":
      return { find: say(`chest.${values.face}.name`) };
    case "quest":
    case "card_given":
      return { card: inLanguage(values.card.name) };
    case "quest_ended":
      return { variant: values.solved ? "solved" : "failed", gold: values.card.gold };
    case "tried":
      return { ...values.attempt, dice: values.attempt.dice.join(", ") };
    case "arena_thrown":
      return { dice: faces(values) };
    case "bought":
      return { weapon: inLanguage(view.weapons[values.weapon].name) };
    case "missed":
      return { choice: inLanguage(values.choice) };
    case "guessed":
      return { variant: values.said ? "aloud" : "quietly" };
    case "leg":
      return { variant: values.finders.length ? "found" : "missed", secret: legName(values.secret) };
    default:
      return {};
  }
}

export function narrate(event: GameEvent, game: Game): string | null {
  const { key, values } = event;
  const more = details(event, game);
  if (!more) return null;
  const name = "seat" in values ? game.name(values.seat) : "hero" in values && heroName(game, values.hero);
  return say(`log.${key}${more.variant ? `.${more.variant}` : ""}`, { ...values, name, ...more });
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
