import type { HeldSeat, OfType, Table } from "../types";
import type { Act, GameEvent, Move, View } from "./generated";

export type { Act, GameEvent, Plan, PlanCell as Square, PlanDoor as Door, View } from "./generated";
export { HEROES } from "./generated";

export type Hero = Move["hero"];
export type Cell = Move["to"];
export type Side = View["doors"][number]["side"];
export type Kind = View["cells"][number]["kind"];
export type Switch = View["rules"][number];
/** One of the seven actions, as a card names it. */
export type Power = View["cards"][number][number];
export type Travel = OfType<Act, "move" | "teleport" | "escalator">;
export type HeroAct = Extract<Act, { hero: Hero }>;

export type Heist = Table<View, Act, GameEvent>;
export type Seat = HeldSeat<View, Act>;
export type Places = View["heroes"];
