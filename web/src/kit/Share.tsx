import { Copy } from "lucide-preact";
import { useRef } from "preact/hooks";
import { site } from "../connection/api";
import { t } from "./i18n";
import { urlOf } from "./route";
import { toast } from "./toast";
import "./share.css";

/** An address that other devices can open, even when this page is on `localhost`. */
export const shareUrl = (path: string) =>
  site.value?.share_url ? `${site.value.share_url}/${path}` : urlOf(path);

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
  return (
    <div class="row">
      <input ref={field} class="field grow" readOnly value={text} aria-label={label} />
      <button type="button" class="button" onClick={copy}>
        <Copy size={18} /> {t("site.copy")}
      </button>
    </div>
  );
}

/** A code to read aloud, a QR code to scan, and a link to send. */
export function Invitation({ code, path }: { code: string; path: string }) {
  const url = shareUrl(path);
  return (
    <div class="invitation">
      <QrCode url={url} />
      <div>
        <p class="soft">{t("site.invite_help")}</p>
        <p class="code">{code}</p>
      </div>
      <CopyField text={url} label={t("site.invite_link")} />
    </div>
  );
}
