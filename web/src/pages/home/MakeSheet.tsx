import { Cover } from "../../games/covers";
import { EDITORS } from "../../games/editors";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { pageUrl } from "../../kit/route";

/** Every editor. */
export default function MakeSheet({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("home.make.title")} onClose={onClose}>
      <ul class="plain-list your-tables">
        {EDITORS.map(({ game, what, path }) => (
          <li key={game}>
            <a href={pageUrl(path)}>
              <Cover game={game} />
              <span>
                <b>{t(`home.make.${what}`)}</b>
                <small>{t(`games.${game}.title`)}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
