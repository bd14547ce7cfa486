/** The people who share this device, and the bots who join them. */
import { Bot, Play, UserRoundPlus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { GameInfo } from "../../connection/messages";
import { SeatBadge } from "../../kit/art";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { playerName } from "../../kit/preferences";
import { stored } from "../../kit/stored";
import { seatName } from "../table/tableOf";
import { guestNames } from "./openTable";

const FEWEST_PEOPLE = 2;
const household = stored<string[]>("household", []);

/** An empty name is the made-up one that its field shows. */
function firstNames(most: number): string[] {
  return household.value.length >= FEWEST_PEOPLE ? household.value.slice(0, most) : [playerName.value, ""];
}

interface Props {
  game: GameInfo;
  busy: boolean;
  start(names: string[], players: number): void;
  onClose(): void;
}

export function Household({ game, busy, start, onClose }: Props) {
  const [names, setNames] = useState(() => firstNames(game.most));
  const [bots, setBots] = useState(0);
  const players = names.length + bots;
  const guest = (seat: number) => guestNames()[seat];
  function submit(event: Event) {
    event.preventDefault();
    household.value = names;
    start(
      names.map((name, seat) => name.trim() || guest(seat)),
      players,
    );
  }
  const remove = (name: string, onClick: () => void) => (
    <button
      type="button"
      class="button quiet icon"
      aria-label={t("lobby.remove", { name })}
      onClick={onClick}
    >
      <X size={20} />
    </button>
  );
  return (
    <Dialog title={t("home.who_plays")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <ol class="plain-list household">
          {names.map((name, seat) => (
            <li key={seat} class="row">
              <SeatBadge seat={seat} />
              <input
                class="field grow"
                maxLength={32}
                autocomplete="off"
                aria-label={t("home.name_of", { number: seat + 1 })}
                placeholder={guest(seat)}
                value={name}
                onInput={(event) => setNames(names.with(seat, event.currentTarget.value))}
              />
              {names.length > FEWEST_PEOPLE &&
                remove(name || guest(seat), () => setNames(names.toSpliced(seat, 1)))}
            </li>
          ))}
          {Array.from({ length: bots }, (_, bot) => names.length + bot).map((seat) => (
            <li key={seat} class="row">
              <SeatBadge seat={seat} />
              <b class="grow">{seatName([], seat)}</b>
              {remove(seatName([], seat), () => setBots(bots - 1))}
            </li>
          ))}
        </ol>
        {players < game.most && (
          <div class="ways-in">
            <button type="button" class="button" onClick={() => setNames([...names, ""])}>
              <UserRoundPlus size={20} /> {t("home.add_person")}
            </button>
            <button type="button" class="button" onClick={() => setBots(bots + 1)}>
              <Bot size={20} /> {t("home.add_bot")}
            </button>
          </div>
        )}
        <div class="sheet-foot">
          <button type="submit" class="button primary large" disabled={busy}>
            <Play size={20} /> {t("lobby.start")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
