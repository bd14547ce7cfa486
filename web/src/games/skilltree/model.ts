/** Short names for the generated types, and lookups in a table. */
import { offered, type Table } from "../types";
import type * as py from "./generated";
import type { Act, GameEvent, View } from "./generated";

export type {
  Act,
  Die,
  GameEvent,
  Guess,
  Leg,
  Revealed,
  Rung,
  Side,
  Skills,
  Terms,
  Try,
  View,
  Wager,
  Weapon,
} from "./generated";
export { offered };
export type Ability = py.WordedAbility;
export type Hero = py.HeroView;
export type Tree = py.TreeView;
/** A view, or one hero's tree: each lists the trees that it has from a pack. */
export type WithTrees = Pick<View, "own_trees">;
export type Fight = py.FightView;
export type Quest = NonNullable<View["quest"]>;
export type QuestOf<Kind extends Quest["kind"]> = Extract<Quest, { kind: Kind }>;
export type PartyQuest = Extract<Quest, { guesses: unknown }>;
/** As much of any card as its picture needs. */
export type Card = py.HeldCard;
export type Game = Table<View, Act, GameEvent>;

/** An event, or the tumble that the page puts before a throw. */
export type Moment = GameEvent | { key: "tumbled"; values: py.Thrown["values"] };

/** The table as it is shown: while a `moment` plays, the view lags behind and nothing is on offer. */
export interface Shown extends Game {
  moment: Moment | null;
  /** What this seat may trade or buy, which can be at any time. These are not in `legal`. */
  deals: py.Terms[];
  skip(): void;
  openSheet(hero: number): void;
}

export const offer = <Type extends Act["type"]>(game: Game, type: Type) => offered(game, type).at(0);
const isDeal = ({ type }: Act) => type === "trade" || type === "buy";
/** What the prompt asks of this seat, without the deals that it may make meanwhile. */
export const askedOf = ({ legal }: Pick<Game, "legal">) => legal.filter((action) => !isDeal(action));
export const myHero = ({ view, seat }: Game) => (seat === null ? null : view.skills[seat].hero);
export const ownTree = ({ own_trees }: WithTrees, tree: string) => own_trees.find(({ id }) => id === tree);
export const abilityOf = (view: View, seat: number, slot: number) =>
  (view.trees[seat] as Tree).abilities[slot];

/** The view of a hero that its figure needs. */
export const likenessOf = ({ heroes }: View, hero: number) => ({
  hero,
  homeland: heroes[hero].homeland,
  crowned: heroes[hero].can_win,
});
export const winningHeroes = ({ view, result }: Game) =>
  view.heroes.flatMap(({ seats }, hero) => (result?.winners.includes(seats[0]) ? [hero] : []));
/** Whether this viewer sits at a running game, and so has controls. */
export const isSeated = ({ seat, mode }: Game) => seat !== null && mode === "play";
