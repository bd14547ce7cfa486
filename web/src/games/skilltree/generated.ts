/* Written by scripts/page_types.py from the Python package. Do not edit. */

export interface View {
  seat: number | null;
  edition: 1 | 2;
  win_level: number;
  board: Array<string>;
  weapons: Array<Weapon>;
  own_trees: Array<OwnTree>;
  catalogue: Record<string, Array<WordedAbility>> | null;
  trees: Array<TreeView | null>;
  skills: Array<Skills>;
  heroes: Array<HeroView>;
  hands: Array<Array<HeldCard>>;
  prompt: Prompt;
  revealed: Revealed | null;
  hush: Hush | null;
  turn: TurnView | null;
  fight: FightView | null;
  quest: MimeSkillView | MimeMonsterView | DrawMonsterView | MapView | LockView | MindView | ArenaView | RiddleView | null;
  chest: ChestView | null;
}

export interface Weapon {
  name: Record<string, string>;
  picture: string;
  dice: Array<4 | 6>;
  level: number;
  price: number;
  lp: number;
  mp: number;
  cool: number;
}

export interface OwnTree {
  id: string;
  name: Record<string, string>;
  about: Record<string, string>;
  picture: string;
  colour: string;
  classes: Record<string, Record<string, string>>;
}

export interface WordedAbility {
  name: Record<string, string>;
  picture: string;
  kind: "aura" | "companion" | "metamorphosis" | "spell";
  mp: number;
  cd: number;
  lp: number;
  needs: number;
  when: "behind" | "double" | "hurt" | "one" | "top" | null;
  effects: Array<Effect>;
  sentences: Array<[string, number]>;
}

export interface Effect {
  do: string;
  amount: number;
}

export interface TreeView {
  primary: string;
  secondary: string;
  class: string;
  abilities: Array<WordedAbility>;
  own_trees: Array<OwnTree>;
}

export interface Skills {
  hero: number;
  learnt: Array<number>;
  cooldowns: Array<number>;
  auras: Array<number>;
  automatic: boolean;
}

export interface HeroView {
  seats: Array<number>;
  level: number;
  lp: number;
  mp: number;
  class: string | null;
  max_mp: number;
  leader: number;
  homeland: "cave" | "desert" | "forest" | "wasteland";
  space: number;
  homebound: boolean;
  weapon: number;
  gold: number;
  half_price: boolean;
  prices: Array<number>;
  tally: Tally;
  can_win: boolean;
}

export interface Tally {
  monsters: number;
  quests: number;
  chests: number;
  duels: number;
  deaths: number;
}

export interface HeldCard {
  kind: "arena" | "boss" | "draw_monster" | "lock" | "map" | "mime_monster" | "mime_skill" | "mind" | "monster";
  name: Record<string, string>;
  picture?: string;
  symbol?: string;
  double?: boolean;
  gold?: number;
}

export interface Prompt {
  name: "answer" | "arena" | "arena_dice" | "bet" | "card" | "chest" | "cool" | "duel" | "end" | "heading" | "judge" | "jump" | "lasting" | "lay" | "learn" | "opponent" | "over" | "perform" | "pick" | "pick_lock" | "prepare" | "read_mind" | "relearn" | "resolve" | "riddle" | "roll" | "set_lock" | "spell" | "travel" | "walk";
  waiting: Array<number>;
  left_ms: number | null;
  classes?: Record<string, Record<string, string>>;
  spaces?: Array<number>;
  supply?: Record<string, number>;
  heroes?: [number, number];
  deals?: Array<Terms>;
  free?: Array<[number, number]>;
  amounts?: Record<string, number>;
  clocks?: Array<[number, number]>;
}

export interface Terms {
  action: Trade | Buy;
  gold: number;
  bosses: number;
  levels: number;
  card: boolean;
  hero: number;
}

export interface Trade {
  type: "trade";
  symbol: string;
  monsters: number;
  bosses: number;
}

export interface Buy {
  type: "buy";
  weapon: number;
}

export interface Revealed {
  kind: "arena" | "boss" | "draw_monster" | "duel" | "lock" | "map" | "mime_monster" | "mime_skill" | "mind" | "monster";
  bets: Array<[number, Bet, boolean]>;
  secret: Mimed | MonsterFace | OpenLock | LastThrow | Answer | string | Array<Leg> | null;
  guesses: Array<Guess>;
}

export interface Bet {
  type: "bet";
  on: number;
  side?: number | null;
  step_in?: boolean;
}

export interface Mimed {
  kind: "ability";
  seat: number;
  ability: number;
}

export interface MonsterFace {
  kind: "monster";
  name: Record<string, string>;
  picture: string;
  symbol: string;
}

export interface OpenLock {
  kind: "code";
  code: Array<number>;
  tries: Array<Try>;
}

export interface Try {
  dice: Array<number>;
  hearts: number;
  stars: number;
  clocks: number;
}

export interface LastThrow {
  kind: "throw";
  dice: Array<Die>;
  rung: number | null;
}

export interface Die {
  id: number;
  sides: number;
  value: number;
  frozen: boolean;
}

export interface Answer {
  kind: "answer";
  name: Record<string, string>;
}

export interface Leg {
  secret: Record<string, string> | string;
  finders: Array<number>;
}

export interface Guess {
  seat: number;
  said: string | number | null;
  right: boolean;
}

export interface Hush {
  seat: number;
  reason: string;
}

export interface TurnView {
  hero: number;
  seat: number;
  number: number;
  rolled: number | null;
  stride: number;
  stroll: number;
}

export interface FightView {
  kind: "boss" | "duel" | "encounter" | "monster";
  sides: [Side, Side];
  monster: MonsterFace | BossFace | null;
  bets: Array<Wager>;
  throw: number;
  lasting: Array<Cast>;
  leads: Array<number>;
}

export interface Side {
  hero: number | null;
  lp: number;
  max_lp: number;
  arms: Array<number>;
  toll: number;
  lost: number;
  dice: Array<Die>;
  shield: number;
  fury: number;
  thorns: number;
  wins_ties: boolean;
}

export interface BossFace {
  kind: "boss";
  name: Record<string, string>;
  story: Record<string, string>;
  gold: number;
  picture: string;
  symbol: string;
  double: boolean;
}

export interface Wager {
  hero: number;
  ready: boolean;
  bet: Bet | Pass | StandBack | null;
}

export interface Pass {
  type: "pass";
}

export interface StandBack {
  type: "stand_back";
}

export interface Cast {
  seat: number;
  ability: number;
  side: number;
}

export interface MimeSkillView {
  kind: "mime_skill";
  hero: number;
  seat: number;
  card: MimeSkillFace;
  guesses: Array<Guess>;
  secret: Mimed | null;
}

export interface MimeSkillFace {
  kind: "mime_skill";
  name: Record<string, string>;
  story: Record<string, string>;
  gold: number;
}

export interface MimeMonsterView {
  kind: "mime_monster";
  hero: number;
  seat: number;
  card: MimeMonsterFace;
  guesses: Array<Guess>;
  secret: MonsterFace | null;
}

export interface MimeMonsterFace {
  kind: "mime_monster";
  name: Record<string, string>;
  story: Record<string, string>;
  gold: number;
  symbol: string;
}

export interface DrawMonsterView {
  kind: "draw_monster";
  hero: number;
  seat: number;
  card: DrawMonsterFace;
  guesses: Array<Guess>;
  secret: MonsterFace | null;
}

export interface DrawMonsterFace {
  kind: "draw_monster";
  name: Record<string, string>;
  story: Record<string, string>;
  gold: number;
  symbol: string;
}

export interface MapView {
  kind: "map";
  hero: number;
  seat: number;
  card: MapFace;
  legs: number;
  found: Array<Leg>;
  at_waypoint: boolean;
  guesses: Array<Guess>;
  secret: Record<string, string> | string | null;
}

export interface MapFace {
  kind: "map";
  name: Record<string, string>;
  story: Record<string, string>;
  gold: number;
}

export interface LockView {
  kind: "lock";
  hero: number;
  seat: number;
  card: LockFace;
  setter: number;
  tries: Array<Try>;
  bets: Array<Wager>;
  secret: Array<number> | null;
}

export interface LockFace {
  kind: "lock";
  name: Record<string, string>;
  story: Record<string, string>;
  gold: number;
  dice: Array<number>;
  tries: number;
}

export interface MindView {
  kind: "mind";
  hero: number;
  seat: number;
  card: MindFace;
  answerer: number;
  guesses: Array<Guess>;
  secret: string | null;
}

export interface MindFace {
  kind: "mind";
  name: Record<string, string>;
  story: Record<string, string>;
  gold: number;
  question: Record<string, string> | null;
  tries: number;
}

export interface ArenaView {
  kind: "arena";
  hero: number;
  seat: number;
  card: ArenaFace;
  dice: Array<Die>;
  throw: number;
  rung: number | null;
  lasting: Array<Cast>;
}

export interface ArenaFace {
  kind: "arena";
  name: Record<string, string>;
  story: Record<string, string>;
  gold: number;
  count: number;
  ladder: Array<Rung>;
}

export interface Rung {
  needs: string;
  size: number;
  reward: string;
  amount: number;
}

export interface RiddleView {
  kind: "riddle";
  hero: number;
  seat: number;
  card: MimeSkillFace | MimeMonsterFace | DrawMonsterFace | MapFace | LockFace | MindFace | ArenaFace | BossFace;
  setter: number;
  choices: Array<Record<string, string>>;
  clues: Array<Remark | Effects | OfTree | Lines | Bearing>;
  wrong: Array<number>;
  tries: number;
}

export interface Remark {
  kind: "remark";
  text: Record<string, string>;
}

export interface Effects {
  kind: "effects";
  form: string;
  sentences: Array<[string, number]>;
}

export interface OfTree {
  kind: "tree";
  tree: string;
}

export interface Lines {
  kind: "lines";
  path: string;
}

export interface Bearing {
  kind: "bearing";
  direction: string;
  choice: number;
}

export interface ChestView {
  hero: number;
  face: number;
}

export interface Pick {
  type: "pick";
  primary: string;
  secondary: string;
}

export interface Lay {
  type: "lay";
  markers: Array<string>;
}

export interface Learn {
  type: "learn";
  ability: number;
}

export interface Forget {
  type: "forget";
  ability: number;
}

export interface Roll {
  type: "roll";
}

export interface End {
  type: "end";
}

export interface Go {
  type: "go";
  to: number;
}

export interface Choose {
  type: "choose";
  option: string;
}

export interface Target {
  type: "target";
  hero: number;
}

export interface Use {
  type: "use";
  ability: number;
  side?: number | null;
}

export interface Code {
  type: "code";
  dice: Array<number>;
}

export interface TakeDice {
  type: "take_dice";
  d4: number;
  d6: number;
}

export interface Rethrow {
  type: "rethrow";
  keep: Array<number>;
}

export interface Say {
  type: "say";
  text: string;
}

export interface Point {
  type: "point";
  ability: number;
}

export interface Accept {
  type: "accept";
  guess: number;
}

export interface Another {
  type: "another";
}

export interface Solve {
  type: "solve";
  choice: number;
}

export interface Cool {
  type: "cool";
  seat: number;
  ability: number;
}

export interface Automatic {
  type: "automatic";
  on: boolean;
}

export interface Picked {
  key: "picked";
  values: { seat: number; class: string; };
}

export interface Laid {
  key: "laid";
  values: { seat: number; homeland: "cave" | "desert" | "forest" | "wasteland"; };
}

export interface Learnt {
  key: "learnt";
  values: { seat: number; ability: number; };
}

export interface Forgot {
  key: "forgot";
  values: { seat: number; ability: number; };
}

export interface Levelled {
  key: "levelled";
  values: { hero: number; level: number; can_win: boolean; };
}

export interface TurnBegan {
  key: "turn";
  values: { hero: number; seat: number; };
}

export interface TimedOut {
  key: "timed_out";
  values: { seat: number; };
}

export interface Rolled {
  key: "rolled";
  values: { hero: number; value: number; steps: number; };
}

export interface Walked {
  key: "walked";
  values: { hero: number; path: Array<number>; };
}

export interface Jumped {
  key: "jumped";
  values: { hero: number; path: Array<number>; };
}

export interface CameHome {
  key: "castle";
  values: { hero: number; exact: boolean; };
}

export interface Restored {
  key: "restored";
  values: { hero: number; lp: number; mp: number; cool: number; after: Vitals; };
}

export interface Vitals {
  hero: number;
  lp: number;
  mp: number;
}

export interface Cooled {
  key: "cooled";
  values: { seat: number; ability: number; };
}

export interface Hurt {
  key: "hurt";
  values: { hero: number; lp: number; after: Vitals; };
}

export interface Died {
  key: "died";
  values: { hero: number; path: Array<number>; after: Vitals; };
}

export interface Traded {
  key: "traded";
  values: { hero: number; count: number; };
}

export interface Bought {
  key: "bought";
  values: { hero: number; weapon: number; gold: number; };
}

export interface ChestOpened {
  key: "chest";
  values: { hero: number; face: number; spared: boolean; };
}

export interface HalfPrice {
  key: "half_price";
  values: { hero: number; };
}

export interface CardGiven {
  key: "card_given";
  values: { hero: number; card: MonsterFace | MimeSkillFace | MimeMonsterFace | DrawMonsterFace | MapFace | LockFace | MindFace | ArenaFace | BossFace; };
}

export interface DuelCalled {
  key: "duel_called";
  values: { hero: number; };
}

export interface FightBegan {
  key: "fight_began";
  values: { kind: "boss" | "duel" | "encounter" | "monster"; sides: [Side, Side]; monster: MonsterFace | BossFace | null; };
}

export interface BetPlaced {
  key: "bet_placed";
  values: { hero: number; };
}

export interface Thrown {
  key: "thrown";
  values: { throw: number; sides: [Side, Side]; leads: Array<number>; };
}

export interface Used {
  key: "used";
  values: { seat: number; ability: number; again: boolean; after: Vitals; side: number | null; sides: [Side, Side] | null; leads: Array<number>; };
}

export interface Clashed {
  key: "clashed";
  values: { losses: [number, number]; sides: [Side, Side]; };
}

export interface FightEnded {
  key: "fight_ended";
  values: { kind: "boss" | "duel" | "encounter" | "monster"; winner: number | null; sides: [Side, Side]; monster: MonsterFace | BossFace | null; };
}

export interface BetsRevealed {
  key: "bets_revealed";
  values: { kind: "boss" | "duel" | "lock" | "monster"; bets: Array<[number, Bet, boolean]>; };
}

export interface QuestDrawn {
  key: "quest";
  values: { hero: number; card: MimeSkillFace | MimeMonsterFace | DrawMonsterFace | MapFace | LockFace | MindFace | ArenaFace | BossFace; };
}

export interface NoQuest {
  key: "no_quest";
  values: { hero: number; };
}

export interface QuestPassed {
  key: "quest_passed";
  values: { hero: number; };
}

export interface Guessed {
  key: "guessed";
  values: { seat: number; said: string | null; };
}

export interface Missed {
  key: "missed";
  values: { seat: number; choice: Record<string, string>; };
}

export interface LegClosed {
  key: "leg";
  values: { secret: Record<string, string> | string; finders: Array<number>; };
}

export interface LockSet {
  key: "lock_set";
  values: { seat: number; };
}

export interface Tried {
  key: "tried";
  values: { hero: number; attempt: Try; };
}

export interface ArenaThrown {
  key: "arena_thrown";
  values: { hero: number; dice: Array<Die>; kept: Array<number>; };
}

export interface QuestEnded {
  key: "quest_ended";
  values: { hero: number; solved: boolean; card: MimeSkillFace | MimeMonsterFace | DrawMonsterFace | MapFace | LockFace | MindFace | ArenaFace | BossFace; revealed: Revealed; };
}

export type Act = Pick | Lay | Learn | Forget | Roll | End | Pass | StandBack | Go | Choose | Target | Use | Trade | Buy | Bet | Code | TakeDice | Rethrow | Say | Point | Accept | Another | Solve | Cool;

export type Signal = Automatic;

export type GameEvent = Picked | Laid | Learnt | Forgot | Levelled | TurnBegan | TimedOut | Rolled | Walked | Jumped | CameHome | Restored | Cooled | Hurt | Died | Traded | Bought | ChestOpened | HalfPrice | CardGiven | DuelCalled | FightBegan | BetPlaced | Thrown | Used | Clashed | FightEnded | BetsRevealed | QuestDrawn | NoQuest | QuestPassed | Guessed | Missed | LegClosed | LockSet | Tried | ArenaThrown | QuestEnded;

export const MAX_MP = 10 as const;

export const USUAL_WIN_LEVEL = 10 as const;

export const MAX_TEXT = 60 as const;

export const EXHAUSTED_AT = 20 as const;

export const SECOND_SIDE_IDS = 10 as const;

export const THROWS = 3 as const;

export const CURSE = 4 as const;

export const DIRECTIONS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"] as const;

export const FIGURES = {"sandmaar": "desert", "hopper": "wasteland", "golem": "cave", "tines": "forest"} as const;

export const HOMELANDS = ["desert", "cave", "wasteland", "forest"] as const;

export const SPACES = [{"point": [-169.7, -169.7], "land": "desert", "ring": true, "gate": true, "number": 1}, {"point": [-91.8, -221.7], "land": "desert", "ring": true, "gate": false, "number": 2}, {"point": [-0.0, -240.0], "land": "desert", "ring": true, "gate": false, "number": 3}, {"point": [91.8, -221.7], "land": "desert", "ring": true, "gate": false, "number": 4}, {"point": [169.7, -169.7], "land": "cave", "ring": true, "gate": true, "number": 5}, {"point": [221.7, -91.8], "land": "cave", "ring": true, "gate": false, "number": 6}, {"point": [240.0, -0.0], "land": "cave", "ring": true, "gate": false, "number": 7}, {"point": [221.7, 91.8], "land": "cave", "ring": true, "gate": false, "number": 8}, {"point": [169.7, 169.7], "land": "wasteland", "ring": true, "gate": true, "number": 9}, {"point": [91.8, 221.7], "land": "wasteland", "ring": true, "gate": false, "number": 10}, {"point": [0.0, 240.0], "land": "wasteland", "ring": true, "gate": false, "number": 11}, {"point": [-91.8, 221.7], "land": "wasteland", "ring": true, "gate": false, "number": 12}, {"point": [-169.7, 169.7], "land": "forest", "ring": true, "gate": true, "number": 13}, {"point": [-221.7, 91.8], "land": "forest", "ring": true, "gate": false, "number": 14}, {"point": [-240.0, 0.0], "land": "forest", "ring": true, "gate": false, "number": 15}, {"point": [-221.7, -91.8], "land": "forest", "ring": true, "gate": false, "number": 16}, {"point": [-356.9, -424.6], "land": "desert", "ring": false, "gate": false, "number": 0}, {"point": [-424.6, -356.9], "land": "desert", "ring": false, "gate": false, "number": 1}, {"point": [-441.5, -262.5], "land": "desert", "ring": false, "gate": false, "number": 2}, {"point": [-401.4, -175.4], "land": "desert", "ring": false, "gate": false, "number": 3}, {"point": [-318.8, -126.9], "land": "desert", "ring": false, "gate": false, "number": 4}, {"point": [-126.9, -318.8], "land": "desert", "ring": false, "gate": false, "number": 5}, {"point": [-175.4, -401.4], "land": "desert", "ring": false, "gate": false, "number": 6}, {"point": [-262.5, -441.5], "land": "desert", "ring": false, "gate": false, "number": 7}, {"point": [424.6, -356.9], "land": "cave", "ring": false, "gate": false, "number": 0}, {"point": [356.9, -424.6], "land": "cave", "ring": false, "gate": false, "number": 1}, {"point": [262.5, -441.5], "land": "cave", "ring": false, "gate": false, "number": 2}, {"point": [175.4, -401.4], "land": "cave", "ring": false, "gate": false, "number": 3}, {"point": [126.9, -318.8], "land": "cave", "ring": false, "gate": false, "number": 4}, {"point": [318.8, -126.9], "land": "cave", "ring": false, "gate": false, "number": 5}, {"point": [401.4, -175.4], "land": "cave", "ring": false, "gate": false, "number": 6}, {"point": [441.5, -262.5], "land": "cave", "ring": false, "gate": false, "number": 7}, {"point": [356.9, 424.6], "land": "wasteland", "ring": false, "gate": false, "number": 0}, {"point": [424.6, 356.9], "land": "wasteland", "ring": false, "gate": false, "number": 1}, {"point": [441.5, 262.5], "land": "wasteland", "ring": false, "gate": false, "number": 2}, {"point": [401.4, 175.4], "land": "wasteland", "ring": false, "gate": false, "number": 3}, {"point": [318.8, 126.9], "land": "wasteland", "ring": false, "gate": false, "number": 4}, {"point": [126.9, 318.8], "land": "wasteland", "ring": false, "gate": false, "number": 5}, {"point": [175.4, 401.4], "land": "wasteland", "ring": false, "gate": false, "number": 6}, {"point": [262.5, 441.5], "land": "wasteland", "ring": false, "gate": false, "number": 7}, {"point": [-424.6, 356.9], "land": "forest", "ring": false, "gate": false, "number": 0}, {"point": [-356.9, 424.6], "land": "forest", "ring": false, "gate": false, "number": 1}, {"point": [-262.5, 441.5], "land": "forest", "ring": false, "gate": false, "number": 2}, {"point": [-175.4, 401.4], "land": "forest", "ring": false, "gate": false, "number": 3}, {"point": [-126.9, 318.8], "land": "forest", "ring": false, "gate": false, "number": 4}, {"point": [-318.8, 126.9], "land": "forest", "ring": false, "gate": false, "number": 5}, {"point": [-401.4, 175.4], "land": "forest", "ring": false, "gate": false, "number": 6}, {"point": [-441.5, 262.5], "land": "forest", "ring": false, "gate": false, "number": 7}] as const;

export const SLOTS = [{"row": 1, "column": 1, "role": "primary"}, {"row": 1, "column": 2, "role": "primary"}, {"row": 1, "column": 3, "role": "primary"}, {"row": 2, "column": 1, "role": "secondary"}, {"row": 2, "column": 2, "role": "secondary"}, {"row": 2, "column": 3, "role": "secondary"}, {"row": 3, "column": 1, "role": "primary"}, {"row": 3, "column": 2, "role": "primary"}, {"row": 3, "column": 3, "role": "primary"}, {"row": 4, "column": 1, "role": "secondary"}, {"row": 4, "column": 2, "role": "secondary"}, {"row": 4, "column": 3, "role": "secondary"}, {"row": 5, "column": 1, "role": "primary"}, {"row": 5, "column": 2, "role": "primary"}, {"row": 5, "column": 3, "role": "primary"}, {"row": 6, "column": 1, "role": "secondary"}, {"row": 6, "column": 2, "role": "secondary"}, {"row": 6, "column": 3, "role": "secondary"}, {"row": 7, "column": 1, "role": "primary"}, {"row": 7, "column": 3, "role": "primary"}] as const;

export const MARKERS = {"lp3": ["hearts", "#cf3341"], "lp5": ["hearts", "#a81c2b"], "mp3": ["round-star", "#b57a00"], "mp5": ["round-star", "#966300"], "cool": ["sands-of-time", "#2672bd"], "quest": ["scroll-unfurled", "#7544ad"], "monster": ["daemon-skull", "#35292b"], "chest": ["locked-chest", "#1d7d5c"], "castle": ["castle", "#5c5148"]} as const;

export const TREES = {"mountains": ["mountains", "#6b5a48"], "storm": ["lightning-storm", "#2563b8"], "light": ["sun", "#9a6a00"], "shadow": ["hooded-figure", "#41365c"], "conjuration": ["magic-swirl", "#22773f"], "metamorphosis": ["werewolf", "#ad4a15"], "voodoo": ["voodoo-doll", "#8a2f7f"], "invention": ["gears", "#17707a"], "manipulation": ["puppet", "#a52a45"], "jugglery": ["juggler", "#c22f78"], "cosmos": ["ringed-planet", "#3f3fae"]} as const;

export const SYMBOLS = {"fang": ["fangs", "#8a4a1c"], "wing": ["feathered-wing", "#3b6ea8"], "fin": ["whale-tail", "#13757d"], "bone": ["crossed-bones", "#55506b"], "horn": ["bull-horns", "#4d7225"]} as const;

export const QUEST_ICONS = {"mime_skill": "drama-masks", "mime_monster": "drama-masks", "draw_monster": "pencil-brush", "map": "treasure-map", "lock": "padlock", "mind": "brain", "arena": "arena", "boss": "crown"} as const;

export const TRIBES = ["sand-snake", "golem-head", "cricket", "deer-head"] as const;

export const RING_RADIUS = 240 as const;

export const LOOP_RADIUS = 160 as const;

export const RING_STEP = 22.5 as const;

export const LOOP_STEP = -34.857142857142854 as const;

export const LOOP_STARTS = [347, 437, 527, 617] as const;

export const CENTRES = [[-282.8, -282.8], [282.8, -282.8], [282.8, 282.8], [-282.8, 282.8]] as const;
