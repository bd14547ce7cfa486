import icons from "@py/games/escape/icons.txt?icons";
import type { Ability, Tile } from "../types";

export { icons };

export const TILE_ICONS: Record<Tile, string> = {
  chamber: icons["dungeon-gate"],
  bridge: icons["rope-bridge"],
  empty: icons.campfire,
  exit: icons.sunrise,
};

export const ABILITY_ICONS: Record<Ability, string> = {
  play_two: icons["card-play"],
  take_back: icons["card-pickup"],
  extra_time: icons.stopwatch,
  nudge: icons.spanner,
  swap: icons["card-exchange"],
  redraw: icons["card-random"],
  show: icons["all-seeing-eye"],
  soften: icons["life-buoy"],
};
