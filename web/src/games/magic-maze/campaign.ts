/** The scenarios of each edition, and those that this browser has seen won, and by whom. */
import { inLanguage, t } from "../../kit/i18n";
import { stored } from "../../kit/stored";
import { CAMPAIGNS, LAST_SCENARIO } from "./generated";
import type { Heist } from "./types";

export const SCENARIOS = Array.from({ length: LAST_SCENARIO }, (_, index) => index + 1);

/** The campaign of a table with these options. */
export function campaignOf(options: Record<string, unknown>) {
  const { lessons, tiles, timers, rules } = CAMPAIGNS[options.edition === 2 ? 2 : 1];
  const name = (number: number) => t(`${lessons}.${number}.name`);
  return {
    name,
    title: (number: number) => t("magic.campaign.title", { number, name: name(number) }),
    lesson: (number: number) => t(`${lessons}.${number}.lesson`),
    rules: (number: number) => rules[number - 1],
    size: (number: number) =>
      t("magic.campaign.size", { tiles: tiles[number - 1], count: timers[number - 1] }),
  };
}

/** The title and the lesson of the scenario that is being played. */
export function headingOf({ view: { custom, scenario: number }, options }: Heist) {
  const { title, lesson } = campaignOf(options);
  if (!custom) return { title: title(number), lesson: lesson(number) };
  return {
    title: custom.name ? inLanguage(custom.name) : t("magic.campaign.mixed"),
    lesson: custom.lesson ? inLanguage(custom.lesson) : lesson(1),
  };
}

/** By number, whichever the edition: a campaign that was begun in the first goes on in the second. */
export const wins = stored<Record<number, string[]>>("magic-maze.won", {});

/** The one after the furthest that has been won. */
export const scenarioToOffer = () => SCENARIOS.findLast((number) => wins.value[number - 1]) ?? 1;

export function rememberWin(table: Heist) {
  const tookPart =
    table.mode === "screen" ||
    table.held.some(({ seat }) => !table.seats[seat].bot && !table.seats[seat].bot_moved);
  const isCampaign = !table.view.practice && !table.view.custom && !table.preset;
  if (!tookPart || !table.result?.winners.length || !isCampaign) return;
  const group = table.seats.flatMap((seat) => seat.name ?? []);
  wins.value = { ...wins.peek(), [table.view.scenario]: group };
}
