/** An event card by its id, whether it is built in or comes from a pack. */
import { inLanguage, t } from "../../kit/i18n";
import { EVENT_ICONS, MESSES, type OwnEvent } from "./generated";
import type { CoopView } from "./view";

export type Cards = Pick<CoopView, "event_cards" | "own_events" | "buried">;
/** A built-in event's id, which is also its effect, or a pack's own. */
export type AnyEvent = string | OwnEvent;

export const eventOf = ({ own_events }: Cards, id: string): AnyEvent => own_events[id] ?? id;

export const sortOf = (event: AnyEvent) =>
  typeof event !== "string" ? event.type : MESSES.some((mess) => mess === event) ? "mess" : "trouble";

export const verbsOf = (event: AnyEvent) =>
  typeof event === "string" ? [event] : event.effects.map(({ verb }) => verb);

export const iconOf = (event: AnyEvent) => EVENT_ICONS[verbsOf(event)[0] as keyof typeof EVENT_ICONS];

export const nameOf = (event: AnyEvent) =>
  typeof event === "string" ? t(`labyrinth-coop.name.${event}`) : inLanguage(event.name);

export const ruleOf = (effects: OwnEvent["effects"]) =>
  effects.map(({ verb, amount }) => t(`labyrinth-coop.effect.${verb}`, { count: amount })).join(" ");

/** Its name and its effects in a few words, for where a phone has two lines. */
export function briefOf(event: OwnEvent, effects = event.effects) {
  const words = effects.map(({ verb, amount }) => t(`labyrinth-coop.brief.${verb}`, { count: amount }));
  return t("labyrinth-coop.own.listed", { event: nameOf(event), rule: `${words.join(", ")}.` });
}

/** Its name and what it does. */
export const wordingOf = (event: AnyEvent) =>
  typeof event === "string"
    ? t(`sliding.coop.event.${event}`)
    : t("labyrinth-coop.own.listed", { event: nameOf(event), rule: ruleOf(event.effects) });
