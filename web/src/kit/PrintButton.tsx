import { Printer } from "lucide-preact";
import { useContext, useState } from "preact/hooks";
import { gameInfo, latestEdition, request } from "../connection/api";
import { language, t } from "./i18n";
import { HeldPass } from "./pass";
import { bringIntoView, usePdfSaving } from "./pdf";
import { isStatic } from "./route";
import { toast } from "./toast";
import "./print.css";

const PAPERS = ["a4", "letter"];

interface Props {
  game: string;
  /** The hash of a pack's cards. */
  content?: string | null;
  options?: object;
}

/** Saves a game's print-and-play PDF. One that waits behind a warning is dropped when the choices change. */
export const PrintButton = (props: Props) => <Printing key={JSON.stringify(props)} {...props} />;

function Printing({ game, content, options }: Props) {
  const [open, setOpen] = useState(false);
  const [busy, setBusy] = useState(false);
  const { place, token } = useContext(HeldPass);
  const { savePdf, warning } = usePdfSaving();

  async function save(paper: string) {
    if (busy) return;
    setBusy(true);
    const query = new URLSearchParams({
      language: language.value,
      paper,
      content: content ?? "",
      options: JSON.stringify(options ?? latestEdition(game)),
      ...place,
    });
    try {
      await savePdf(`${game}.pdf`, await request(`print/${game}?${query}`, { token }));
    } catch (error) {
      toast((error as Error).message);
    }
    setBusy(false);
  }

  if (!gameInfo(game)?.printable || isStatic) return null;
  return (
    <div class="print">
      <button type="button" class="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Printer size={20} /> {t("paper.button")}
      </button>
      {open && (
        <div class="print-papers" ref={bringIntoView}>
          <span role="status">{t(busy ? "paper.making" : "paper.choose")}</span>
          {PAPERS.map((paper) => (
            <button key={paper} type="button" class="button" aria-disabled={busy} onClick={() => save(paper)}>
              {t(`paper.${paper}`)}
            </button>
          ))}
        </div>
      )}
      {warning}
    </div>
  );
}
