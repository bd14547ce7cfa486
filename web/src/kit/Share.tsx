import { Copy, Share2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import { site } from "../connection/api";
import type { Network } from "../connection/messages";
import { t } from "./i18n";
import { urlOf } from "./route";
import { stored } from "./stored";
import { toast } from "./toast";
import "./share.css";

const picked = stored<Network | null>("network", null);

/** The network that the host picked, even if its address has changed since, or else the likeliest. */
function homeNetwork(): Network | undefined {
  const networks = site.value?.networks ?? [];
  return (
    networks.find(({ url }) => url === picked.value?.url) ??
    networks.find(({ name }) => name === picked.value?.name) ??
    networks[0]
  );
}

/** An address that other devices can open, even when this page is on `localhost`. */
export function shareUrl(path: string) {
  const base = homeNetwork()?.url ?? site.value?.share_url;
  return base ? `${base}/${path}` : urlOf(path);
}

function NetworkPicker() {
  const networks = site.value?.networks;
  if (!networks || networks.length === 1) return null;
  if (!networks.length) return <p class="soft network">{t("site.no_network")}</p>;
  return (
    <label class="network">
      <small class="soft">{t("site.network")}</small>
      <select
        class="field"
        value={homeNetwork()?.url}
        onChange={(event) => (picked.value = networks[event.currentTarget.selectedIndex])}
      >
        {networks.map(({ name, url }) => (
          <option key={url} value={url}>
            {new URL(url).hostname} ({name})
          </option>
        ))}
      </select>
    </label>
  );
}

export const QrCode = ({ url }: { url: string }) => (
  <img class="qr" src={urlOf(`api/qr?url=${encodeURIComponent(url)}`)} alt={t("site.qr")} />
);

/** Text with a button that copies it. Plain HTTP has no clipboard, so the text is selected too. */
export function CopyField({ text, label }: { text: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      toast(t("site.copied"));
    } catch {
      toast(t(document.execCommand("copy") ? "site.copied" : "site.selected"));
    }
  }
  // Closing the share sheet counts as an error.
  const share = () => navigator.share(/^\S+$/.test(text) ? { url: text } : { text }).catch(() => {});
  return (
    <div class="row">
      <input ref={field} class="field grow" readOnly value={text} aria-label={label} />
      <button type="button" class="button" onClick={copy}>
        <Copy size={18} /> {t("site.copy")}
      </button>
      {"share" in navigator && (
        <button type="button" class="button icon" aria-label={t("site.share")} onClick={share}>
          <Share2 size={18} />
        </button>
      )}
    </div>
  );
}

/** A code to read aloud, a QR code to scan, and a link to send. */
export function Invitation({ code, path, help }: { code: string; path: string; help?: string }) {
  const url = shareUrl(path);
  return (
    <div class="invitation">
      <QrCode url={url} />
      <div>
        <p class="soft">{help ?? t("site.invite_help")}</p>
        <p class="code">{code}</p>
      </div>
      <CopyField text={url} label={t("site.invite_link")} />
      <NetworkPicker />
    </div>
  );
}
