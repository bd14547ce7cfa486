import { Megaphone, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../kit/i18n";
import { play } from "../../kit/sound";
import { stored } from "../../kit/stored";
import type { Place } from "./types";
import "./workshop.css";

const putAway = stored("workshop-message", "");

/** The facilitator's latest message, until it is put away. */
export function Message({ place }: { place: Place }) {
  const id = `${place.code} ${place.message?.number}`;
  const shown = place.message && putAway.value !== id;
  useEffect(() => {
    if (shown) play("chat");
  }, [id]);
  return shown ? (
    <div class="workshop-message" role="alert">
      <Megaphone aria-label={t("workshop.from_facilitator")} />
      <p class="grow">{place.message?.text}</p>
      <button
        type="button"
        class="button quiet icon"
        aria-label={t("site.close")}
        onClick={() => {
          putAway.value = id;
        }}
      >
        <X />
      </button>
    </div>
  ) : null;
}
