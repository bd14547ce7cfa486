/** Names and sentences. */
import type { Result } from "../../connection/messages";
import { inLanguage, listOf, t } from "../../kit/i18n";
import { SPACES } from "./generated";
import {
  type Ability,
  askedOf,
  type Fight,
  type Game,
  type Leg,
  myHero,
  ownTree,
  type Tree,
  type View,
  type Wager,
  type WithTrees,
  winningHeroes,
} from "./model";

/** The most letters of names that the status line has room for. */
const LONGEST_LIST = 32;

export const say = (key: string, values?: Record<string, unknown>) => t(`skilltree.${key}`, values);

export function treeWords(holder: WithTrees, tree: string, part: "name" | "about" = "name") {
  const own = ownTree(holder, tree);
  return own ? inLanguage(own[part]) : say(`tree.${tree}.${part}`);
}

export function className(tree: Omit<Tree, "abilities"> | null) {
  if (!tree) return "";
  const own =
    ownTree(tree, tree.primary)?.classes[tree.secondary] ??
    ownTree(tree, tree.secondary)?.classes[tree.primary];
  return own ? inLanguage(own) : say(`class.${tree.class.toLowerCase().replace(" ", "_")}`);
}

export function heroName(game: Game, hero: number) {
  const { seats } = game.view.heroes[hero];
  return seats.length > 1 ? say("team_of", { name: game.name(seats[0]) }) : game.name(seats[0]);
}

export function sideName(game: Game, fight: Pick<Fight, "sides"> & Partial<Fight>, side: number) {
  const { hero } = fight.sides[side];
  if (hero !== null) return heroName(game, hero);
  return fight.monster ? inLanguage(fight.monster.name) : say("the_monster");
}

export const rulesText = ({ sentences }: Pick<Ability, "sentences">) =>
  sentences.map(([key, count]) => say(key, { count })).join(" ");

export function gains({ lp, mp, cool }: { lp: number; mp: number; cool: number }) {
  const amounts = Object.entries({ lp, mp, cool }).filter(([, count]) => count);
  return amounts.map(([name, count]) => say(`gain.${name}`, { count }).replace(" ", "\u00a0")).join(", ");
}

export function diceName(faces: number[]) {
  const counts = [6, 4].map((sides) => [faces.filter((die) => die === sides).length, sides]);
  return counts.flatMap(([count, sides]) => (count ? [`${count}d${sides}`] : [])).join(" + ");
}

export const legName = (secret: Leg["secret"]) =>
  typeof secret === "string" ? say(`direction.${secret}`) : inLanguage(secret);

export function spaceName(view: View, space: number) {
  const { ring, number } = SPACES[space];
  const land = say(`land.${SPACES[space].land}`);
  const place = ring ? say("space.ring", { land, number }) : `${land} ${number || ""}`;
  return `${say(`marker.${view.board[space]}`)} (${place.trim().replace(/ (?=\d)/, "\u00a0")})`;
}

export function betName(game: Game, kind: string, bet: NonNullable<Wager["bet"]>, fight: Fight | null) {
  if (bet.type !== "bet") return say("bet.none");
  if (kind === "lock") return say("bet.tries", { count: bet.on });
  if (kind !== "duel") return say("bet.lost", { count: bet.on });
  if (typeof bet.side !== "number") return say("bet.draw");
  return say("bet.left", { count: bet.on, name: fight ? sideName(game, fight, bet.side) : "" });
}

export function status(game: Game): string {
  const { prompt, quest, fight } = game.view;
  const mine = game.seat !== null && askedOf(game).length > 0;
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
  const listed = listOf(prompt.waiting.map(game.name));
  const names = count > 1 && listed.length > LONGEST_LIST ? say("players", { count }) : listed;
  return say("waiting", { names, what: say(`for.${prompt.name}`) });
}

/** Who won, and how: the duel's loser is the one hero left without LP. */
export function outcome(game: Game, { reason }: Result) {
  const { heroes, revealed } = game.view;
  const seers = reason === "duel" ? [] : (revealed?.bets ?? []).filter((bet) => bet[2]).map(([hero]) => hero);
  const champion = winningHeroes(game).find((hero) => !seers.includes(hero));
  const fallen = heroes.findIndex(({ lp }) => !lp);
  const duel =
    champion !== undefined &&
    say("ending.duel", {
      name: heroName(game, champion),
      level: heroes[champion].level,
      fallen: heroName(game, fallen),
    });
  const bets = seers.map((hero) => say("ending.bet", { name: heroName(game, hero) }));
  return [duel, ...bets].filter(Boolean).join(" ");
}
