import { UserRoundX } from "lucide-preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";

export function Removal({ name, remove }: { name: string; remove(to: "free" | "out"): void }) {
  const [asking, setAsking] = useState(false);
  const label = t("lobby.remove", { name });
  const choice = (to: "free" | "out", key: string) => (
    <button
      type="button"
      class="button"
      onClick={() => {
        remove(to);
        setAsking(false);
      }}
    >
      {t(key)}
    </button>
  );
  return (
    <>
      <button
        type="button"
        class="button quiet icon"
        aria-label={label}
        title={label}
        onClick={() => setAsking(true)}
      >
        <UserRoundX size={20} />
      </button>
      {asking && (
        <Dialog title={t("lobby.remove_title", { name })} onClose={() => setAsking(false)}>
          {choice("free", "lobby.remove_once")}
          {choice("out", "lobby.remove_for_good")}
        </Dialog>
      )}
    </>
  );
}
