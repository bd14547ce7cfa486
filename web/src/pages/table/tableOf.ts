/** From the links of this device to the `Table` that a game draws. */

import type { Link, Snapshot } from "../../connection/link";
import type { SeatInfo, TableInfo } from "../../connection/messages";
import type { Action, GameModule, HeldSeat, Table } from "../../games/types";
import { t } from "../../kit/i18n";
import { isolated } from "../../kit/names";
import { forgetNews } from "../../kit/table/news";

/** This device at a table. `link` is the seat in view, one of `links`. */
export interface Sitting {
  link: Link;
  links: Link[];
  /** The links of this device's people who have no seat. */
  benched: Link[];
  info: TableInfo;
  module: GameModule;
  screen: boolean;
}

export const seatName = (seats: SeatInfo[], seat: number) => nameOrBot(seats[seat]?.name, seat);

export function nameOrBot(name: string | null | undefined, seat: number): string {
  return name ? isolated(name) : t("site.bot_name", { name: t("site.bot_names").split(", ")[seat] });
}

export function mustAct(link: Link, module: GameModule): boolean {
  const [info, game] = [link.info.value, link.game.value];
  if (!game?.legal.length || info?.seat == null || info.seats[info.seat].bot) return false;
  return module.isDue?.(game.view, info.seat) ?? true;
}

function heldSeat(link: Link, game: Snapshot): HeldSeat<unknown, Action> {
  const info = link.info.value;
  const seat = info?.seat ?? 0;
  return {
    seat,
    view: game.view,
    legal: info?.seats[seat].bot ? [] : (game.legal as unknown as Action[]),
    act(action, quiet) {
      // Whoever takes their turn has moved on, and older news would only lag behind the board.
      if (!info?.real_time) forgetNews();
      return link.act(action, quiet);
    },
    signal: (signal) => link.send({ type: "signal", signal }),
  };
}

export function tableOf({ link, links, info, screen }: Sitting, game: Snapshot): Table {
  const running = !game.paused && !game.result;
  // A finished game is of those who played it, whoever has sat down since.
  const seats = info.seats.map((seat, number) => {
    const finisher = info.finishers[number];
    return finisher ? { ...seat, name: finisher.name } : seat;
  });
  const plays = (seat?: number | null) => seat != null && info.finishers[seat]?.stayed !== false;
  return {
    ...heldSeat(link, game),
    code: info.code,
    seat: plays(info.seat) ? info.seat : null,
    seats,
    options: info.options,
    preset: info.preset,
    rung: info.rung,
    result: game.result,
    paused: game.paused,
    online: link.online.value,
    mode: screen ? "screen" : "play",
    events: game.events,
    held: links.flatMap((held) =>
      plays(held.info.value?.seat) && held.game.value ? [heldSeat(held, held.game.value)] : [],
    ),
    name: (seat) => seatName(seats, seat),
    elapsed: () => (running ? performance.now() - game.receivedAt : 0),
    say: (text) => link.send({ type: "chat", text }),
    hint: () => link.hint(),
    preview: (action) => link.preview(action),
    canvas: {
      get strokes() {
        return link.strokes.value;
      },
      draw: (stroke) => link.draw(stroke),
      undo: (count) => link.send({ type: "undo_stroke", count }),
    },
    mark: null,
  };
}
