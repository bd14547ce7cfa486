/** Where a set's link leads. It leaves this browser's own draft alone, unless the set is taken to the editor. */
import { PencilRuler } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { useLoaded, useTitle } from "../../../kit/hooks";
import { inLanguage, listOf, loadSentences, t } from "../../../kit/i18n";
import { Spinner } from "../../../kit/Lazy";
import { Masthead } from "../../../kit/Masthead";
import { navigate } from "../../../kit/route";
import { useAddressChanges } from "../../../kit/sharedLinks";
import { toast } from "../../../kit/toast";
import { Notice } from "../../../pages/Notice";
import { Hosted } from "../../../pages/table/Hosted";
import type { TileSet, Verdict } from "../generated";
import { ask, firstFault, GAME, keptDraft, putAside, SENTENCES } from "./drafts";
import { Playing } from "./Playing";
import { ScenarioMenu } from "./Scenarios";
import { TilePicture } from "./TilePicture";
import "./styles";

await loadSentences(...SENTENCES);

function Offer({ draft, verdict }: { draft: TileSet; verdict: Verdict }) {
  const [chosen, choose] = useState(0);
  const { name, lesson, rules } = draft.scenarios[chosen];
  const title = (name && inLanguage(name)) || t("mall.unnamed");
  const fault = firstFault(verdict, 0, chosen);
  useTitle(title);
  function edit() {
    if (putAside(draft)) toast(t("mall.put_aside"));
    keptDraft.value = draft;
    navigate("make/mall");
  }
  return (
    <div class="page narrow" data-game={GAME}>
      <Masthead />
      <main class="mm mall-offer card stack">
        <p class="soft">{t("mall.offer", { count: draft.tiles.length })}</p>
        <h1 dir="auto">{title}</h1>
        {lesson && <p dir="auto">{inLanguage(lesson)}</p>}
        {rules.length > 0 && <p class="soft">{listOf(rules.map((rule) => t(`magic.rule.${rule}.name`)))}</p>}
        <ScenarioMenu scenarios={draft.scenarios} chosen={chosen} choose={choose} />
        {fault ? (
          <p class="refusal">{t("mall.unfinished", { fault })}</p>
        ) : (
          <Playing draft={draft} scenario={chosen + 1} />
        )}
        <button type="button" class="button" onClick={edit}>
          <PencilRuler size={20} /> {t("mall.edit")}
        </button>
        <div class="mm-tile-grid">
          {draft.tiles.map((tile, index) => (
            <TilePicture key={index} sketch={tile} />
          ))}
        </div>
      </main>
    </div>
  );
}

function Opening({ text }: { text: string }) {
  const { value, error } = useLoaded(async () => {
    const draft = await ask<TileSet>("follow", { text });
    return { draft, verdict: await ask<Verdict>("check", { draft }) };
  }, [text]);
  if (error) return <Notice text={error.message} retry={error.message !== t("mall.bad_link")} />;
  return value ? <Offer {...value} /> : <Spinner />;
}

export default function SharedMall() {
  const text = useMemo(() => location.hash.slice(1), [useAddressChanges()]);
  return (
    <Hosted>
      <Opening text={text} />
    </Hosted>
  );
}
