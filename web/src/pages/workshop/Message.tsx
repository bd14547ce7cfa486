/** What the facilitator and the time plan have to say to a participant. */
import { Megaphone, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../kit/i18n";
import { play } from "../../kit/sound";
import { stored } from "../../kit/stored";
import { Note } from "../../kit/table/Note";
import { toast } from "../../kit/toast";
import { type Live, seatedAt } from "./connection";
import { useTimeLeft, warning } from "./Time";
import type { Place } from "./types";
import "./workshop.css";

const putAway = stored<string[]>("workshop-read", []);

function useNotices(live: Live<Place> | null): { id: string; text: string }[] {
  const left = useTimeLeft(live);
  const place = live?.value;
  if (!place) return [];
  const { code, message } = place;
  return [
    ...(left && left.stage !== "plenty" ? [{ id: `${code} ${left.stage}`, text: warning(left) }] : []),
    ...(message ? [{ id: `${code} ${message.number}`, text: message.text }] : []),
  ];
}

/** Makes each new notice heard, and seen even over a sheet. */
export function Herald({ live }: { live: Live<Place> }) {
  const notices = useNotices(live);
  const code = live.value?.code;
  useEffect(() => {
    // A warning that was put away is given again if time is added and runs short once more.
    const over = [`${code} soon`, `${code} up`].filter((id) => !notices.some((notice) => notice.id === id));
    if (putAway.value.some((id) => over.includes(id)))
      putAway.value = putAway.value.filter((id) => !over.includes(id));
    const unread = notices.filter(({ id }) => !putAway.value.includes(id));
    if (!unread.length) return;
    play("chat");
    const isHidden = document.querySelector("dialog[open]:not(:has(.workshop-notice))");
    if (isHidden) toast(unread.map(({ text }) => text).join(" · "));
  }, [code, notices.map(({ id }) => id).join()]);
  return null;
}

/** In full, for a page or a sheet. At a table, it needs no `live`. */
export function Notices({ live = seatedAt.value }: { live?: Live<Place> | null }) {
  return useNotices(live).map(({ id, text }) => (
    <p key={id} class="workshop-notice" role="status">
      <Megaphone size={20} aria-label={t("workshop.from_facilitator")} /> {text}
    </p>
  ));
}

/** As a strip by the board, until it is put away. At first it gives the table's number. */
export function MessageStrip() {
  const place = seatedAt.value?.value;
  const notices = useNotices(seatedAt.value);
  if (!place) return null;
  const seating = {
    id: `${place.table_code} seating`,
    text: t("workshop.your_table", { table: place.table }),
  };
  const unread = (notices.length ? notices : [seating]).filter(({ id }) => !putAway.value.includes(id));
  if (!unread.length) return null;
  const lead = notices.length ? [t("workshop.table", { table: place.table })] : [];
  return (
    <Note
      class="workshop-message"
      title={t("workshop.from_facilitator")}
      text={[...lead, ...unread.map(({ text }) => text)].join(" · ")}
      icon={<Megaphone size={20} />}
    >
      <button
        type="button"
        class="button quiet icon"
        aria-label={t("site.close")}
        onClick={() => {
          putAway.value = [
            ...new Set([...putAway.value.slice(-20), seating.id, ...unread.map(({ id }) => id)]),
          ];
        }}
      >
        <X />
      </button>
    </Note>
  );
}
