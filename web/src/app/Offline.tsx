/** The sheet on which a player keeps the games on their device, or removes them. */
import { CircleCheck, Download, Trash2 } from "lucide-preact";
import { botPace, keepsGames } from "../connection/device";
import { Switch } from "../kit/controls";
import { Dialog } from "../kit/Dialog";
import { language, loadSentences, t } from "../kit/i18n";
import { isStatic } from "../kit/route";
import { download, progress, removeDownload, trouble } from "./download";
import "./offline.css";

const QUICK = 0.3;
await loadSentences("local");

function Progress({ share }: { share: number }) {
  const percent = share.toLocaleString(language.value, { style: "percent" });
  return (
    <label class="download-progress">
      <b role="status">{share < 1 ? t("offline.downloading") : t("offline.starting")}</b>
      <span>{share < 1 && percent}</span>
      <progress value={share < 1 ? share : undefined} />
    </label>
  );
}

interface Props {
  /** The player was on the way to something that cannot do without the download. */
  needed?: boolean;
  onKept?(): void;
  onClose(): void;
}

export default function Offline({ needed, onKept, onClose }: Props) {
  const { megabytes } = document.documentElement.dataset;
  const keep = () => download().then(() => keepsGames.value && onKept?.());
  return (
    <Dialog title={t("home.offline")} onClose={onClose}>
      {keepsGames.value ? (
        <>
          <p class="row games-kept" role="status">
            <CircleCheck size={28} /> <b>{t("offline.kept")}</b>
          </p>
          <p>{t("offline.what_works")}</p>
          <p class="soft">{t(isSecureContext ? "offline.install" : "offline.plain_http")}</p>
          <Switch
            label={t("offline.quick_bots")}
            help={t("offline.quick_bots_help")}
            checked={botPace.value < 1}
            onChange={(quick) => (botPace.value = quick ? QUICK : 1)}
          />
          <div class="sheet-foot">
            <button type="button" class="button primary large" onClick={onClose}>
              {t("offline.done")}
            </button>
            <button type="button" class="button" onClick={removeDownload}>
              <Trash2 size={20} /> {t("offline.remove")}
            </button>
          </div>
        </>
      ) : (
        <>
          <p>{t(needed ? "offline.needed" : "offline.pitch")}</p>
          {trouble.value && (
            <p class="refusal" role="alert">
              {trouble.value} {!isStatic && t("offline.still_online")}
            </p>
          )}
          {progress.value === null ? (
            <button type="button" class="button primary large" onClick={keep}>
              <Download /> {t("offline.download", { megabytes })}
            </button>
          ) : (
            <Progress share={progress.value} />
          )}
        </>
      )}
    </Dialog>
  );
}
