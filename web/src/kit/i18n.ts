/** Sentences come from the `locales` folders of the Python package, fetched as they are needed. */
import { signal } from "@preact/signals";
import i18next from "i18next";
import { stored } from "./stored";

const ROOT = "../../../src/mazehall/";
const files = import.meta.glob<object>(["../../../src/mazehall/**/locales/*.json", "!**/cover/**"], {
  import: "default",
});
/** Each game's title and blurb. The first screen needs them all, so they come with the script. */
const covers = import.meta.glob<object>("../../../src/mazehall/games/**/cover/locales/*.json", {
  import: "default",
  eager: true,
});

export const LANGUAGES = Object.keys(files)
  .filter((path) => path.startsWith(`${ROOT}locales/`))
  .map((path) => path.slice(`${ROOT}locales/`.length, -".json".length));

const chosen = stored("language", "");
const wanted = [chosen.value, ...navigator.languages.map((tag) => tag.slice(0, 2))];
export const language = signal(wanted.find((tag) => LANGUAGES.includes(tag)) ?? "en");
const folders = new Set<string>();

i18next.init({
  lng: language.value,
  fallbackLng: false,
  nsSeparator: false,
  resources: {},
  // Preact escapes what it renders.
  interpolation: { escapeValue: false },
  saveMissing: true,
  missingKeyHandler: (_languages, _namespace, key) => console.error(`No sentence for ${key}`),
});
document.documentElement.lang = language.value;
for (const [path, sentences] of Object.entries(covers))
  i18next.addResourceBundle(
    path.slice(path.lastIndexOf("/") + 1, -".json".length),
    "translation",
    sentences,
    true,
  );

async function fetchInto(tag: string, folder: string) {
  const file = files[`${ROOT}${folder ? `${folder}/` : ""}locales/${tag}.json`];
  i18next.addResourceBundle(tag, "translation", await file(), true);
}

/** Folders are relative to `src/mazehall`. */
export async function loadSentences(...needed: string[]) {
  for (const folder of needed) folders.add(folder);
  await Promise.all(needed.map((folder) => fetchInto(language.peek(), folder)));
}

export async function chooseLanguage(tag: string) {
  chosen.value = tag;
  await Promise.all([...folders].map((folder) => fetchInto(tag, folder)));
  await i18next.changeLanguage(tag);
  document.documentElement.lang = tag;
  language.value = tag;
}

/** A component that calls this is drawn again when the language changes. */
export function t(key: string, values: Record<string, unknown> = {}): string {
  return i18next.t(key, { lng: language.value, count: values.count as number | undefined, replace: values });
}

export const hasSentence = (key: string) => i18next.exists(key) || i18next.exists(key, { count: 2 });

/** "a, b and c" */
export const listOf = (items: string[]) => new Intl.ListFormat(language.value).format(items);

/** A text of a card, in the reader's language if it has been written in it. */
export function inLanguage(text: object): string {
  const wordings = text as Record<string, string | null | undefined>;
  return wordings[language.value] || wordings.en || Object.values(wordings).find(Boolean) || "";
}
