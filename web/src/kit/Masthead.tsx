import { Languages } from "lucide-preact";
import { useState } from "preact/hooks";
import logo from "../styles/logo.svg";
import { Dialog } from "./Dialog";
import { t } from "./i18n";
import { PreferenceForm } from "./PreferenceForm";
import "./masthead.css";

/** The top of every page but a running game. */
export function Masthead() {
  const [open, setOpen] = useState(false);
  return (
    <header class="masthead">
      <a href="./">
        <img src={logo} alt="" width={36} height={36} /> Mazehall
      </a>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        <Languages size={20} /> {t("site.settings")}
      </button>
      {open && (
        <Dialog title={t("site.settings")} onClose={() => setOpen(false)}>
          <PreferenceForm />
        </Dialog>
      )}
    </header>
  );
}
