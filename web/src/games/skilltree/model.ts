/** The views and actions of `mazehall.games.skilltree`. */
import type { Table } from "../types";

export type Text = Record<string, string>;

export interface Ability {
  name: Text;
  picture: string;
  kind: "aura" | "metamorphosis" | "companion" | "spell";
  mp: number;
  cd: number;
  lp: number;
  needs: number;
  when: string | null;
  effects: { do: string; amount: number }[];
}

export interface Weapon {
  name: Text;
  picture: string;
  dice: number[];
  level: number;
  price: number;
  lp: number;
  mp: number;
  cool: number;
}

export interface Rung {
  needs: string;
  size: number;
  reward: string;
  amount: number;
}

/** A monster or quest card. Each kind has only its own fields. */
export interface Card {
  kind: string;
  name: Text;
  story?: Text;
  gold?: number;
  picture?: string;
  symbol?: string;
  double?: boolean;
  question?: Text;
  tries?: number;
  dice?: number[];
  count?: number;
  ladder?: Rung[];
}

export interface Hero {
  seats: number[];
  level: number;
  lp: number;
  mp: number;
  max_mp: number;
  class: string | null;
  leader: number;
  homeland: string;
  space: number;
  homebound: boolean;
  weapon: number;
  gold: number;
  prices: number[];
  tally: Record<string, number>;
}

export interface Tree {
  primary: string;
  secondary: string;
  class: string;
  abilities: Ability[];
}

export interface Skills {
  hero: number;
  learnt: number[];
  cooldowns: number[];
  auras: number[];
  automatic: boolean;
}

export interface Die {
  id: number;
  sides: number;
  value: number;
  frozen?: boolean;
}

export interface Side {
  hero: number | null;
  lp: number;
  max_lp: number;
  arms: number[];
  toll: number;
  lost: number;
  dice: Die[];
  shield: number;
  fury: number;
  thorns: number;
  wins_ties: boolean;
}

export interface Cast {
  seat: number;
  ability: number;
  side: number;
}

export interface Wager {
  hero: number;
  ready: boolean;
  bet: Act | null;
}

export interface Fight {
  kind: "monster" | "boss" | "encounter" | "duel";
  sides: Side[];
  monster: Card | null;
  bets: Wager[];
  throw: number;
  lasting: Cast[];
}

export interface Guess {
  seat: number;
  said: string | number | null;
  right: boolean;
}

export interface Attempt {
  dice: number[];
  hearts: number;
  stars: number;
  clocks: number;
}

export interface Leg {
  secret: Text | string;
  finders: number[];
}

export interface Mimed {
  seat: number;
  ability: number;
}

export interface Quest<Secret = unknown> {
  kind: string;
  hero: number;
  seat: number;
  card: Card;
  secret: Secret | null;
  guesses: Guess[];
  legs: number;
  found: Leg[];
  answerer: number;
  setter: number;
  tries: Attempt[];
  bets: Wager[];
  dice: Die[];
  throw: number;
  rung: number | null;
  lasting: Cast[];
}

export interface Revealed {
  kind: string;
  bets: [hero: number, bet: Act, right: boolean][];
  secret: unknown;
  guesses: Guess[];
}

/** What a trade or a purchase costs and gives. */
export interface Terms {
  action: Act;
  gold: number;
  bosses: number;
  levels: number;
  card: boolean;
}

export interface View {
  seat: number | null;
  win_level: number;
  board: string[];
  weapons: Weapon[];
  catalogue: Record<string, Ability[]> | null;
  trees: (Tree | null)[];
  skills: Skills[];
  heroes: Hero[];
  hands: Card[][];
  prompt: {
    name: string;
    waiting: number[];
    left_ms: number | null;
    classes?: Record<string, Record<string, string>>;
    spaces?: number[];
    supply?: Record<string, number>;
    heroes?: number[];
    deals?: Terms[];
    /** The abilities that cost nothing now. */
    free?: [seat: number, slot: number][];
    /** What each choice from a chest gives. */
    amounts?: Record<string, number>;
  };
  turn: { hero: number; seat: number; number: number; rolled: number | null; stride: number } | null;
  fight: Fight | null;
  quest: Quest | null;
  chest: { hero: number; face: number } | null;
  revealed: Revealed | null;
}

export interface Act {
  type: string;
  primary?: string;
  secondary?: string;
  markers?: string[];
  ability?: number;
  side?: number;
  to?: number;
  option?: string;
  hero?: number;
  symbol?: string;
  monsters?: number;
  bosses?: number;
  weapon?: number;
  on?: number;
  step_in?: boolean;
  dice?: number[];
  d4?: number;
  d6?: number;
  keep?: number[];
  text?: string;
  guess?: number;
}

/** The values of every kind of event. Each has only its own. */
export interface Facts {
  hero: number;
  seat: number;
  ability: number;
  side: number | null;
  again: boolean;
  sides: Side[];
  path: number[];
  value: number;
  steps: number;
  lp: number;
  mp: number;
  cool: number;
  level: number;
  kind: Fight["kind"];
  monster: Card | null;
  throw: number;
  losses: number[];
  winner: number | null;
  bets: Revealed["bets"];
  face: number;
  spared: boolean;
  exact: boolean;
  card: Card;
  solved: boolean;
  revealed: Revealed;
  attempt: Attempt;
  dice: Die[];
  kept: number[];
  weapon: number;
  class: string;
  homeland: string;
  said: string | null;
  secret: Text | string;
  finders: number[];
}

export interface Happening {
  key: string;
  values: Facts;
}

export type Game = Table<View, Act>;

/** The table as it is shown: while a `moment` plays, the view lags behind and nothing is on offer. */
export interface Shown extends Game {
  moment: Happening | null;
  skip(): void;
  openSheet(hero: number): void;
}

export const offers = (game: Game, type: string) => game.legal.filter((action) => action.type === type);
export const offer = (game: Game, type: string) => game.legal.find((action) => action.type === type);
export const myHero = ({ view, seat }: Game) => (seat === null ? null : view.skills[seat].hero);
export const abilityOf = (view: View, seat: number, slot: number) =>
  (view.trees[seat] as Tree).abilities[slot];

/** The view of a hero that its figure needs. */
export const likenessOf = ({ heroes, win_level }: View, hero: number) => ({
  hero,
  homeland: heroes[hero].homeland,
  crowned: heroes[hero].level >= win_level,
});
export const winningHeroes = ({ view, result }: Game) =>
  view.heroes.flatMap(({ seats }, hero) => (result?.winners.includes(seats[0]) ? [hero] : []));
/** Whether this viewer sits at a running game, and so has controls. */
export const isSeated = ({ seat, mode }: Game) => seat !== null && mode === "play";
