/** The options of a game in a player's words, and the values that suit a number of seats. */
import { gameInfo } from "../../connection/api";
import type { GameModule } from "../../games/types";
import { hasSentence, language, t } from "../../kit/i18n";

type Options = Record<string, unknown>;

/** The key under which an option's sentences stand. */
export const optionKey = (module: GameModule, name: string) => `${module.namespace}.option.${name}`;

/** Whether the shell shows an option. The edition is the page's own choice, and a game may show others itself. */
export const isListed = (module: GameModule, name: string, options: Options) =>
  name !== "edition" &&
  !module.ownOptions?.includes(name) &&
  !(options.edition === 1 && module.secondEditionOptions?.includes(name));

const numbersOf = (game: string, players: number, name: string) => gameInfo(game)?.choices[players]?.[name];

/** What to offer for an option that is not a switch. A value that a program chose is kept among them. */
export function choicesOf(game: string, players: number, name: string, value: unknown): unknown[] {
  const numbers = numbersOf(game, players, name);
  const schema = gameInfo(game)?.options[name];
  if (!numbers) return (schema?.enum as unknown[] | undefined) ?? [];
  const rising = [...new Set([...numbers, Number(value ?? numbers[0])])].sort((a, b) => a - b);
  // Null leaves the number to the rules.
  return schema?.default === null ? [null, ...rising] : rising;
}

export function valueInWords(key: string, value: unknown): string {
  const named = `${key}.${String(value).replace(".", "_")}`;
  if (hasSentence(named)) return t(named);
  const number = Number(value).toLocaleString(language.value);
  return hasSentence(`${key}.value`) ? t(`${key}.value`, { number }) : number;
}

export const optionInWords = (key: string, value: unknown) =>
  t("table.option", { label: t(`${key}.label`), value: valueInWords(key, value) });

/** The options that are too high for this many seats, each at its highest value there. */
export function lowered(game: string, players: number, options: Options): Options {
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, value]) => {
      const highest = numbersOf(game, players, name)?.at(-1);
      return highest !== undefined && Number(value) > highest ? [[name, highest]] : [];
    }),
  );
}
