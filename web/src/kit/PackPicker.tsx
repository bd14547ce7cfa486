/** Choosing cards of one's own for any game that takes a pack: template, upload, preview. */
import { Download, Info, TriangleAlert, Upload } from "lucide-preact";
import type { ComponentChildren, ComponentType } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { explain } from "../connection/api";
import { isLocal } from "../connection/device";
import { Caption, Segments } from "./controls";
import { Dialog } from "./Dialog";
import { useLoaded } from "./hooks";
import { hasSentence, inLanguage, language, loadSentences, t } from "./i18n";
import { HeldPass, type Pass } from "./pass";
import { urlOf } from "./route";
import { toast } from "./toast";
import "./packs.css";

const MAX_BYTES = 2 * 1024 * 1024;
const MODES = ["join", "replace"] as const;
const AT_A_TIME = 60;

type Values = Record<string, unknown>;
/** Its `children` are the card as a list of fields, for the kinds that it does not draw. */
type CardView = ComponentType<{ kind: string; card: Values; children: ComponentChildren }>;
export type Deck = {
  kind: string;
  name: string;
  labels: Record<string, string>;
  cards: Values[];
  untouched?: boolean;
};
/** Each encoding's name in words. A workbook has none to choose from. */
type Encodings = Record<string, string>;
type Reading = {
  content?: string;
  decks?: Deck[];
  notices?: string[];
  problems?: string[];
  encodings?: Encodings;
};
/** An empty encoding is left to be guessed. */
type Choices = { mode: string; encoding: string; edition: string };

interface Props {
  game: string;
  /** The hash of the content in use, or null for the built-in cards. */
  content: string | null;
  /** Of the table. They say which edition's cards the pack joins. */
  options: Record<string, unknown>;
  disabled?: boolean;
  onChange(content: string | null, fileName?: string): void;
  /** Draws one card of the preview. Without it, a card is a list of its fields. */
  Card?: CardView;
  /** Where the game has sentences that take the place of those under `pack.picker`. */
  words?: string;
}

const sayWith = (words?: string) => (name: string) =>
  t(`${hasSentence(`${words}.${name}`) ? words : "pack.picker"}.${name}`);

async function read(game: string, file: File, choices: Choices, keepWith?: Pass): Promise<Reading> {
  if (file.size > MAX_BYTES) return { problems: [t("pack.too_big")] };
  const query = new URLSearchParams({
    name: file.name.slice(-100),
    ...choices,
    language: language.value,
    ...keepWith?.place,
  });
  const headers = new Headers(keepWith?.token ? { authorization: `Bearer ${keepWith.token}` } : {});
  try {
    const address = urlOf(`api/packs/${game}?${query}${keepWith ? "&keep" : ""}`);
    const reply = await (await fetch(address, { method: "POST", headers, body: file })).json();
    return reply.error && !reply.problems ? { problems: [explain(reply, reply.error)] } : reply;
  } catch {
    return { problems: [t("site.unreachable")] };
  }
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(" · ");
  if (typeof value === "boolean") return t(value ? "pack.template.yes" : "pack.template.no");
  if (typeof value !== "object" || !value) return String(value ?? "");
  return "en" in value ? inLanguage(value as Record<string, string>) : JSON.stringify(value);
}

function Fields({ card, labels }: { card: Values; labels: Deck["labels"] }) {
  return (
    <dl class="pack-fields">
      {Object.keys(labels)
        .filter((name) => inWords(card[name]))
        .map((name) => (
          <div key={name}>
            <dt>{labels[name]}</dt>
            <dd>{inWords(card[name])}</dd>
          </div>
        ))}
    </dl>
  );
}

export function DeckPreview({ deck, Card }: { deck: Deck; Card?: CardView }) {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <section class="stack">
      <h3 class="pack-name">
        {deck.name} ({deck.cards.length})
      </h3>
      <div class="pack-cards">
        {deck.cards.slice(0, shown).map((card, place) =>
          Card ? (
            <Card key={place} kind={deck.kind} card={card}>
              <Fields card={card} labels={deck.labels} />
            </Card>
          ) : (
            <Fields key={place} card={card} labels={deck.labels} />
          ),
        )}
      </div>
      {deck.cards.length > shown && (
        <button type="button" class="button" onClick={() => setShown(deck.cards.length)}>
          {t("pack.picker.more", { count: deck.cards.length - shown })}
        </button>
      )}
    </section>
  );
}

/** What a person has written comes first, or the template's examples would bury it. */
function Decks({ decks, Card }: { decks: Deck[]; Card?: CardView }) {
  const show = (deck: Deck) => <DeckPreview key={deck.kind} deck={deck} Card={Card} />;
  const [own, examples] = [decks.filter((deck) => !deck.untouched), decks.filter((deck) => deck.untouched)];
  return (
    <>
      {own.map(show)}
      {own.length > 0 && examples.length > 0 && (
        <p class="pack-line">
          <Info size={20} /> {t("pack.picker.untouched")}
        </p>
      )}
      {examples.map(show)}
    </>
  );
}

function Preview({
  file,
  close,
  game,
  options,
  onChange,
  Card,
  words,
}: Props & { file: File; close(): void }) {
  const say = sayWith(words);
  const [mode, setMode] = useState<(typeof MODES)[number]>("join");
  const [encoding, setEncoding] = useState("");
  const choices = { mode, encoding, edition: String(options.edition ?? 1) };
  const { value: reading } = useLoaded(() => read(game, file, choices), [file, mode, encoding]);
  // The menu stays, and keeps the focus, while the file is read again.
  const encodings = useRef<Encodings>({});
  encodings.current = reading?.encodings ?? encodings.current;
  const pass = useContext(HeldPass);
  async function use() {
    const kept = await read(game, file, choices, pass);
    if (!kept.content) return toast(kept.problems?.[0] ?? "");
    onChange(kept.content, file.name);
    close();
  }
  return (
    <Dialog title={file.name} wide onClose={close}>
      <Segments
        label={say("mode")}
        choices={MODES}
        value={mode}
        name={(choice) => say(`${choice}`)}
        onChange={setMode}
      />
      <p class="soft">{say(`${mode}_help`)}</p>
      {Object.keys(encodings.current).length > 0 && (
        <label class="setting pack-encoding">
          <Caption label={t("pack.picker.encoding")} help={t("pack.picker.encoding_help")} />
          <select class="field" value={encoding} onChange={(event) => setEncoding(event.currentTarget.value)}>
            <option value="">{t("pack.picker.automatic")}</option>
            {Object.entries(encodings.current).map(([name, label]) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      {!reading && <p role="status">{t("site.loading")}</p>}
      {reading?.problems && (
        <div class="stack" role="alert">
          <b>{t("pack.picker.fix")}</b>
          {reading.problems.map((problem) => (
            <p key={problem} class="pack-line problem">
              <TriangleAlert size={20} /> {problem}
            </p>
          ))}
        </div>
      )}
      {reading?.notices?.map((notice) => (
        <p key={notice} class="pack-line">
          <Info size={20} /> {notice}
        </p>
      ))}
      {reading?.decks && <Decks decks={reading.decks} Card={Card} />}
      {reading?.decks && (
        <button type="button" class="button primary large pack-use" onClick={use}>
          {say("use")}
        </button>
      )}
    </Dialog>
  );
}

export function PackPicker(props: Props) {
  const { game, content, disabled, onChange } = props;
  const say = sayWith(props.words);
  const [file, setFile] = useState<File | null>(null);
  const { value: ready } = useLoaded(() => loadSentences("packs").then(() => true), []);
  const { place } = useContext(HeldPass);
  // Only a server reads files of cards.
  if (!ready || (place && "table" in place && isLocal(place.table))) return null;
  return (
    <div class="stack pack-picker">
      <div class="setting">
        <Caption label={say("title")} help={say(content ? "in_use" : "built_in")} />
      </div>
      {!disabled && (
        <div class="row">
          <a class="button" href={`api/packs/${game}/template?language=${language.value}`} download>
            <Download size={18} /> {t("pack.picker.template")}
          </a>
          <label class="button" title={say("formats")}>
            <Upload size={18} /> {say("upload")}
            <input
              class="sr-only"
              type="file"
              accept=".xlsx,.ods,.csv,.tsv,.txt,.toml,.numbers"
              onChange={({ currentTarget: input }) => {
                setFile(input.files?.[0] ?? null);
                // Otherwise the same file, once corrected, could not be chosen again.
                input.value = "";
              }}
            />
          </label>
          {content && (
            <button type="button" class="button quiet" onClick={() => onChange(null)}>
              {say("reset")}
            </button>
          )}
        </div>
      )}
      {file && <Preview {...props} file={file} close={() => setFile(null)} />}
    </div>
  );
}
