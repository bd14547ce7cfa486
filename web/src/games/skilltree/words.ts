/** Names and sentences. */
import { inLanguage, listOf, t } from "../../kit/i18n";
import { landOf } from "./layout";
import { type Ability, type Act, type Fight, type Game, myHero, type Text, type View } from "./model";

export const say = (key: string, values?: Record<string, unknown>) => t(`skilltree.${key}`, values);

export const className = (name: string) => say(`class.${name.toLowerCase().replace(" ", "_")}`);

export const heroName = (game: Game, hero: number) => listOf(game.view.heroes[hero].seats.map(game.name));

export function sideName(game: Game, fight: Pick<Fight, "sides" | "monster">, side: number) {
  const { hero } = fight.sides[side];
  if (hero !== null) return heroName(game, hero);
  return fight.monster ? inLanguage(fight.monster.name) : say("the_monster");
}

/** Made from the effects, by the same keys as in `wording.py`. */
export function rulesText({ when, effects }: Ability) {
  const sentences = effects.map((effect) => say(`effect.${effect.do}`, { count: effect.amount }));
  return [...(when ? [say(`when.${when}`)] : []), ...sentences].join(" ");
}

export function gains({ lp, mp, cool }: { lp: number; mp: number; cool: number }) {
  const amounts = Object.entries({ lp, mp, cool }).filter(([, count]) => count);
  return amounts.map(([name, count]) => say(`gain.${name}`, { count }).replace(" ", "\u00a0")).join(", ");
}

export function diceName(faces: number[]) {
  const counts = [6, 4].map((sides) => [faces.filter((die) => die === sides).length, sides]);
  return counts.flatMap(([count, sides]) => (count ? [`${count}d${sides}`] : [])).join(" + ");
}

export const legName = (secret: Text | string) =>
  typeof secret === "string" ? say(`direction.${secret}`) : inLanguage(secret);

export function spaceName(view: View, space: number) {
  const land = say(`land.${landOf(space)}`);
  const place = space < 16 ? say("space.ring", { land, number: space + 1 }) : `${land} ${space % 8 || ""}`;
  return `${say(`marker.${view.board[space]}`)} (${place.trim().replace(/ (?=\d)/, "\u00a0")})`;
}

export function betName(game: Game, kind: string, bet: Act, fight: Fight | null) {
  if (bet.type !== "bet") return say("bet.none");
  if (kind === "lock") return say("bet.tries", { count: bet.on });
  if (kind !== "duel") return say("bet.lost", { count: bet.on });
  if (bet.side === undefined) return say("bet.draw");
  return say("bet.left", { count: bet.on, name: fight ? sideName(game, fight, bet.side) : "" });
}

export function status(game: Game): string {
  const { prompt, quest, fight } = game.view;
  const mine = game.seat !== null && game.legal.length > 0;
  if (prompt.name === "perform" && quest) {
    const role = game.seat === quest.seat ? "do" : mine ? "guess" : "watch";
    return say(`perform.${role}.${quest.kind.split("_")[0]}`, { name: game.name(quest.seat) });
  }
  if (mine && prompt.waiting.includes(game.seat as number)) {
    const bystander = fight && !fight.sides.some((side) => side.hero === myHero(game));
    const betting = game.legal.some((action) => action.type === "bet");
    return say(`do.${betting ? "bet" : prompt.name === "spell" && bystander ? "step_in" : prompt.name}`);
  }
  const count = prompt.waiting.length;
  const names = count > 3 ? say("players", { count }) : listOf(prompt.waiting.map(game.name));
  return say("waiting", { names, what: say(`for.${prompt.name}`) });
}
