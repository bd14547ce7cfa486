import { useLayoutEffect } from "preact/hooks";
import { t } from "../kit/i18n";
import { Masthead } from "../kit/Masthead";
import { withdrawToast } from "../kit/toast";

/** A page that only says why there is nothing to show. */
export function Notice({ text, retry }: { text: string; retry?: boolean }) {
  useLayoutEffect(() => withdrawToast(text), [text]);
  return (
    <div class="page narrow">
      <Masthead />
      <main class="card stack">
        <h1>{t("site.dead_end")}</h1>
        <p>{text}</p>
        <div class="row">
          {retry && (
            <button type="button" class="button" onClick={() => location.reload()}>
              {t("site.retry")}
            </button>
          )}
          <a class="button primary" href="./">
            {t("site.all_games")}
          </a>
        </div>
      </main>
    </div>
  );
}
