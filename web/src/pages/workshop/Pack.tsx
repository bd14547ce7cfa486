/** The workshop's cards: which pack is in use, a look through it, its print, and choosing another. */
import { Layers } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../connection/api";
import { PackCard } from "../../games/escape/art/faces";
import { Dialog } from "../../kit/Dialog";
import { useLoaded } from "../../kit/hooks";
import { language, loadSentences, t } from "../../kit/i18n";
import { type Deck, DeckPreview, PackPicker } from "../../kit/PackPicker";
import { PrintButton } from "../../kit/PrintButton";
import type { Steering } from "./types";

export function Pack({ overview, order, token }: Steering & { token: string }) {
  const { code, content } = overview;
  const [open, setOpen] = useState(false);
  const [attempts, setAttempts] = useState(0);
  const { value: decks, error } = useLoaded(async () => {
    await loadSentences("packs");
    return api<(Deck & { own: number })[]>(`workshops/${code}/cards?language=${language.value}`, { token });
  }, [content, overview.options.deck, language.value, attempts]);
  const name = content ? overview.pack_name || t("workshop.pack.uploaded") : t("workshop.pack.built_in");
  const own = decks?.reduce((sum, deck) => sum + deck.own, 0) ?? 0;
  function look() {
    if (error) setAttempts(attempts + 1);
    setOpen(true);
  }
  return (
    <section class="card stack">
      <h2>{t("workshop.pack.title")}</h2>
      <p class="workshop-pack">
        <b>{name}</b> {own > 0 && <span class="soft">· {t("workshop.pack.own", { count: own })}</span>}
      </p>
      <div class="row workshop-pack-tools">
        <button type="button" class="button" onClick={look}>
          <Layers size={20} /> {t("workshop.pack.preview")}
        </button>
        <PrintButton game="escape" content={content} options={overview.options} />
      </div>
      {!overview.started && (
        <PackPicker
          game="escape"
          options={overview.options}
          content={content}
          onChange={(chosen, file = "") =>
            order({ type: "configure", content: chosen, pack_name: file.slice(-100) })
          }
          Card={PackCard}
        />
      )}
      {open && (
        <Dialog title={name} wide onClose={() => setOpen(false)}>
          {!decks && <p role="status">{error?.message ?? t("site.loading")}</p>}
          {own > 0 && <p class="soft">{t("workshop.pack.order")}</p>}
          {decks?.map((deck) => (
            <DeckPreview key={deck.kind} deck={deck} Card={PackCard} />
          ))}
        </Dialog>
      )}
    </section>
  );
}
