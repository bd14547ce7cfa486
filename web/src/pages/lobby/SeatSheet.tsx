/** A seat's badge, which opens what can be chosen for that seat: its colour, its place and hints. */
import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Link } from "../../connection/link";
import type { TableInfo } from "../../connection/messages";
import { ColourBadge, SeatBadge } from "../../kit/art";
import { Caption, Switch } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { SEAT_COLOURS } from "../../kit/generated";
import { t } from "../../kit/i18n";
import { isolated } from "../../kit/names";
import { seatName } from "../table/tableOf";
import "./evening.css";

interface Props {
  /** The host's, or the seat's own. */
  link: Link;
  info: TableInfo;
  seat: number;
}

function Colours({ link, info, seat }: Props) {
  const names = t("evening.colours").split(", ");
  const isTaken = (colour: number) =>
    info.seats.some((other, number) => number !== seat && other.name !== null && other.colour === colour);
  return (
    <div class="colours" role="group" aria-label={t("evening.colour")}>
      {SEAT_COLOURS.map((_, colour) => (
        <button
          key={colour}
          type="button"
          class="button quiet icon"
          aria-label={names[colour]}
          aria-pressed={info.seats[seat].colour === colour}
          disabled={!info.host && isTaken(colour)}
          onClick={() => link.send({ type: "pick", seat, colour })}
        >
          <ColourBadge colour={colour} size={36} />
        </button>
      ))}
    </div>
  );
}

function placesInWords({ seats, bench }: TableInfo) {
  const seated = seats.map(({ name, team }, number) => {
    const place = t("evening.seat", {
      seat: number + 1,
      name: name ? isolated(name) : t("lobby.empty_seat"),
    });
    return team === null ? place : `${place} (${t("evening.team", { team: team + 1 })})`;
  });
  return [...seated, ...bench.map(({ name }) => t("evening.waiting", { name: isolated(name) }))];
}

function Place({ link, info, seat, onMoved }: Props & { onMoved(): void }) {
  function swap(other: number) {
    link.send({ type: "swap", places: [seat, other] });
    onMoved();
  }
  return (
    <label class="setting place">
      <Caption label={t("evening.swap")} />
      <select class="field" value={seat} onChange={(event) => swap(event.currentTarget.selectedIndex)}>
        {placesInWords(info).map((words, place) => (
          <option key={place} value={place}>
            {place === seat ? t("evening.choose_place") : words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SeatSheet({ isOwn, ...props }: Props & { isOwn: boolean }) {
  const { link, info, seat } = props;
  const [open, setOpen] = useState(false);
  const inLobby = !link.game.value;
  const givesHints = info.host && !info.preset && "hints" in info.options && info.seats[seat].name !== null;
  if (!givesHints && !(inLobby && (info.host || isOwn))) return <SeatBadge seat={seat} />;
  const title = t("evening.seat_of", { name: seatName(info.seats, seat) });
  return (
    <>
      <button
        type="button"
        class="button quiet icon seat-badge"
        aria-label={title}
        title={title}
        onClick={() => setOpen(true)}
      >
        <SeatBadge seat={seat} size={32} />
        <Pencil size={18} />
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {inLobby && <Colours {...props} />}
          {inLobby && info.host && <Place {...props} onMoved={() => setOpen(false)} />}
          {givesHints && (
            <Switch
              label={t("evening.hints")}
              help={t("evening.hints_help")}
              checked={info.seats[seat].hints}
              onChange={(hints) => link.send({ type: "give_hints", seat, hints })}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
