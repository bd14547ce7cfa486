/** What the facilitator takes away, and what they leave behind. */
import { FileSpreadsheet, FileText, KeyRound, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, request } from "../../connection/api";
import { Switch } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { download } from "../../kit/download";
import { language, t } from "../../kit/i18n";
import { usePdfSaving } from "../../kit/pdf";
import { navigate } from "../../kit/route";
import { toast } from "../../kit/toast";
import { ownWorkshops, without } from "./connection";
import { WaysBack } from "./Key";
import type { Overview } from "./types";

interface Props {
  overview: Overview;
  token: string;
}

const complain = (error: Error) => toast(error.message);

export function Debrief({ overview: { code, ended }, token }: Props) {
  const [chosen, choose] = useState<boolean>();
  const { savePdf, warning } = usePdfSaving();
  // Where the comma is the decimal mark, spreadsheets expect semicolons.
  const semicolons = chosen ?? (1.5).toLocaleString(language.value).includes(",");
  async function save(format: string) {
    const query = `language=${language.value}&separator=${semicolons ? "semicolon" : "comma"}`;
    const reply = await request(`workshops/${code}/debrief.${format}?${query}`, { token });
    if (format === "pdf") await savePdf("debrief.pdf", reply);
    else download("debrief.csv", await reply.blob());
  }
  const look = ended ? "button primary large" : "button";
  return (
    <section class="card stack">
      <h2>{t("workshop.data.debrief")}</h2>
      {ended && <p>{t("workshop.data.ended")}</p>}
      <div class="row workshop-pair">
        <button type="button" class={look} onClick={() => save("pdf").catch(complain)}>
          <FileText size={20} /> PDF
        </button>
        <button type="button" class={look} onClick={() => save("csv").catch(complain)}>
          <FileSpreadsheet size={20} /> CSV
        </button>
      </div>
      {warning}
      <Switch
        label={t("workshop.data.semicolons")}
        help={t("workshop.data.semicolons_help")}
        checked={semicolons}
        onChange={choose}
      />
      <p class="soft">{t("workshop.data.help")}</p>
    </section>
  );
}

export function Keeping({ overview, token }: Props) {
  const [keyShown, showKey] = useState(false);
  async function erase() {
    if (!confirm(t("workshop.data.delete_sure"))) return;
    await api(`workshops/${overview.code}`, { method: "DELETE", token });
    navigate("w/new", true);
    ownWorkshops.value = without(ownWorkshops.value, overview.code);
    toast(t("workshop.data.deleted"));
  }
  return (
    <section class="card stack">
      <h2>{t("workshop.data.title")}</h2>
      <button type="button" class="button" onClick={() => showKey(true)}>
        <KeyRound size={18} /> {t("workshop.key.show")}
      </button>
      <button type="button" class="button workshop-danger" onClick={() => erase().catch(complain)}>
        <Trash2 size={18} /> {t("workshop.data.delete")}
      </button>
      {keyShown && (
        <Dialog title={t("workshop.key.title")} onClose={() => showKey(false)}>
          <p>{t("workshop.key.why")}</p>
          <WaysBack overview={overview} token={token} />
        </Dialog>
      )}
    </section>
  );
}
