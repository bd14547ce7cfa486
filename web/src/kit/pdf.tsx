/** Saving a PDF from the server, with a warning first if it has letters that no font there can print. */
import { useState } from "preact/hooks";
import { download } from "./download";
import { t } from "./i18n";
import "./print.css";

interface Held {
  name: string;
  file: Blob;
  letters: string;
}

export const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

/** Give each reply to `savePdf`, and show `warning` beside the button that asked for it. */
export function usePdfSaving() {
  const [held, hold] = useState<Held | null>(null);

  async function savePdf(name: string, reply: Response) {
    const file = await reply.blob();
    const letters = decodeURIComponent(reply.headers.get("x-lost-letters") ?? "");
    hold(letters ? { name, file, letters } : null);
    if (!letters) download(name, file);
  }

  function saveAnyway({ name, file }: Held) {
    download(name, file);
    hold(null);
  }

  const warning = held && (
    <div class="print-warning" ref={bringIntoView}>
      <p role="alert">
        {t("paper.lost_letters")} <bdi>{[...held.letters].join(" ")}</bdi>
      </p>
      <p class="soft">{t("paper.lost_letters_help")}</p>
      <div class="print-papers">
        <button type="button" class="button" onClick={() => saveAnyway(held)}>
          {t("paper.anyway")}
        </button>
        <button type="button" class="button" onClick={() => hold(null)}>
          {t("paper.not_now")}
        </button>
      </div>
    </div>
  );
  return { savePdf, warning };
}
