import { Megaphone, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../kit/i18n";
import { play } from "../../kit/sound";
import { stored } from "../../kit/stored";
import { Note } from "../../kit/table/Note";
import type { Place } from "./types";
import "./workshop.css";

const putAway = stored<string[]>("workshop-read", []);

/** The facilitator's latest message, or else the table's number, until it is put away. */
export function Message({ place }: { place: Place }) {
  const id = `${place.code} ${place.message?.number}`;
  const seating = place.table_code && t("workshop.your_table", { table: place.table });
  const text = place.message?.text ?? seating;
  const shown = text && !putAway.value.includes(id);
  useEffect(() => {
    if (shown) play("chat");
  }, [id]);
  if (!shown) return null;
  return (
    <Note
      class="workshop-message"
      title={t("workshop.from_facilitator")}
      text={place.message && seating ? `${t("workshop.table", { table: place.table })} · ${text}` : text}
      icon={<Megaphone size={20} />}
    >
      <button
        type="button"
        class="button quiet icon"
        aria-label={t("site.close")}
        onClick={() => {
          putAway.value = [...putAway.value.slice(-20), id];
        }}
      >
        <X />
      </button>
    </Note>
  );
}
