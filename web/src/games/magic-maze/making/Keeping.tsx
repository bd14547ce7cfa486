/** The set as a link and as a file, and other sets in its place. */
import { Download, History, RotateCcw, Share2, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../kit/Dialog";
import { download } from "../../../kit/download";
import { inLanguage, language, t } from "../../../kit/i18n";
import { CopyField } from "../../../kit/Share";
import { linkTo } from "../../../kit/sharedLinks";
import { toast } from "../../../kit/toast";
import type { Imported, Stock, TileSet } from "../generated";
import { aside, ask, putAside } from "./drafts";

/** Far more than the largest set, and little enough to be sent. */
const MOST_KB = 200;

async function read(file: File): Promise<Imported> {
  const refused = (key: string) => ({ draft: null, problems: [t(key, { most: MOST_KB })] });
  if (file.size > MOST_KB * 1024) return refused("mall.file.too_big");
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refused("mall.file.not_text");
  }
  return ask<Imported>("import", { text });
}

function Earlier({ take, close }: { take(draft: TileSet): void; close(): void }) {
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "short", timeStyle: "short" });
  return (
    <Dialog title={t("mall.earlier")} onClose={close}>
      {aside.value.map(({ draft, at }) => {
        const { name } = draft.scenarios[0];
        return (
          <button
            key={at}
            type="button"
            class="button mall-earlier"
            onClick={() => {
              close();
              take(draft);
            }}
          >
            <span>
              <bdi>{(name && inLanguage(name)) || t("mall.unnamed")}</bdi>
              <br />
              <small>
                {t("mall.earlier_size", { count: draft.tiles.length })} · {when.format(at)}
              </small>
            </span>
          </button>
        );
      })}
    </Dialog>
  );
}

interface Props {
  draft: TileSet;
  /** What keeps it from being played, if anything does. */
  fault?: string;
  replace(draft: TileSet): void;
}

export function Keeping({ draft, fault, replace }: Props) {
  const [link, setLink] = useState("");
  const [choosing, setChoosing] = useState(false);
  const [refused, setRefused] = useState<{ name: string; problems: string[] }>();
  const button = (act: () => Promise<unknown>, look = "") => ({
    type: "button" as const,
    class: `button ${look}`,
    onClick: () => act().catch(({ message }) => toast(message)),
  });
  function take(next: TileSet) {
    toast(t(putAside(next) ? "mall.put_aside" : "mall.same_set"));
    replace(next);
  }
  async function save() {
    const text = await ask<string>("export", { draft });
    download("magic-maze.toml", new Blob([text], { type: "application/toml" }));
  }
  async function open(file: File) {
    const { draft: found, problems } = await read(file);
    if (found) take(found);
    else setRefused({ name: file.name, problems });
  }
  return (
    <section class="card stack">
      <h2>{t("mall.keeping")}</h2>
      <p class="soft">{t("mall.keeping_help")}</p>
      <div class="ways-in">
        <button {...button(async () => setLink(linkTo(`mall#${await ask("link", { draft })}`)), "gold")}>
          <Share2 size={20} /> {t("mall.share")}
        </button>
        <button {...button(save)}>
          <Download size={20} /> {t("mall.file.save")}
        </button>
        <label class="button">
          <Upload size={20} /> {t("mall.file.open")}
          <input
            class="sr-only"
            type="file"
            accept=".toml,.txt"
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) open(input.files[0]).catch(({ message }) => toast(message));
              input.value = "";
            }}
          />
        </label>
        <button {...button(async () => take((await ask<Stock>("stock")).draft))}>
          <RotateCcw size={20} /> {t("mall.start_over")}
        </button>
        {aside.value.length > 0 && (
          <button {...button(async () => setChoosing(true))}>
            <History size={20} /> {t("mall.earlier")}
          </button>
        )}
      </div>
      {choosing && <Earlier take={take} close={() => setChoosing(false)} />}
      {link && (
        <Dialog title={t("mall.share")} onClose={() => setLink("")}>
          <p>{t("mall.share_help")}</p>
          {fault && <p class="refusal">{t("mall.unfinished", { fault })}</p>}
          <CopyField text={link} label={t("mall.link")} />
        </Dialog>
      )}
      {refused && (
        <Dialog title={refused.name} onClose={() => setRefused(undefined)}>
          {refused.problems.map((problem) => (
            <p key={problem} class="refusal">
              {problem}
            </p>
          ))}
          <p>{t("mall.draft_kept")}</p>
        </Dialog>
      )}
    </section>
  );
}
