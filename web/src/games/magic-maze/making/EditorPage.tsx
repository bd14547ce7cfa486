import type { Signal } from "@preact/signals";
import { useLoaded, useTitle } from "../../../kit/hooks";
import { loadSentences, t } from "../../../kit/i18n";
import { Spinner } from "../../../kit/Lazy";
import { Notice } from "../../../pages/Notice";
import { Hosted } from "../../../pages/table/Hosted";
import type { Stock, TileSet } from "../generated";
import { ask, GAME, keptDraft, SENTENCES } from "./drafts";
import { Editor } from "./Editor";
import "./styles";

await loadSentences(...SENTENCES);

function WithDraft() {
  const { error } = useLoaded(async () => {
    keptDraft.value ??= (await ask<Stock>("stock")).draft;
  }, [!keptDraft.value]);
  if (keptDraft.value) return <Editor kept={keptDraft as Signal<TileSet>} />;
  return error ? <Notice text={error.message} retry /> : <Spinner />;
}

export default function EditorPage() {
  useTitle(t("mall.title"));
  return (
    <Hosted>
      <div data-game={GAME}>
        <WithDraft />
      </div>
    </Hosted>
  );
}
