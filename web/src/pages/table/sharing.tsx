/**
 * Several people on one device. The board shows what all may know, and the device asks for whoever the
 * table waits for. A secret shows only after its owner asks, and goes when they hide it or have acted.
 */
import { ArrowRight, Eye, EyeOff } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link, Snapshot } from "../../connection/link";
import type { GameModule, Secret, Table } from "../../games/types";
import { SeatBadge } from "../../kit/art";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { reducedMotion } from "../../kit/preferences";
import { Note } from "../../kit/table/Note";
import { spendTap } from "../../kit/taps";
import { mustAct, type Sitting, seatName, tableOf } from "./tableOf";
import "./sharing.css";

/** Time to watch the last move before the device changes hands. */
const HAND_OVER_MS = 1200;
/** A button that has just changed its name waits for a finger that was aimed at the old one. */
const SETTLE_MS = 500;
const NO_EVENTS: Table["events"] = [];

export interface Sharing {
  /** The seat in view. */
  link: Link;
  /** What that seat draws, without the secrets that are not to be shown. */
  table: Table;
  /** Null unless several people take turns on this device. */
  turns: Turns | null;
}

interface Turns {
  secret: Secret | null;
  shown: boolean;
  /** The seat in view has to ask for its secret before it can act. */
  asking: boolean;
  /** The seat in view was picked by hand, and stays until the table waits for others. */
  byHand: boolean;
  /** The seat's own table, secrets and all. */
  whole: Table;
  show(): void;
  hide(): void;
  passTo(link: Link): void;
}

const seatOf = (link: Link) => link.info.value?.seat ?? 0;

/** Finds the seat that must act and has not had the device since it got a secret to peek at. */
function useNewSecret(device: Sitting, inView: Link, due: Link[]) {
  const met = useRef(new Map<Link, string | undefined>()).current;
  function peekOf(link: Link) {
    const [game, info] = [link.game.value, link.info.value];
    const secret = game && info && device.module.secrets?.of(tableOf({ ...device, link, info }, game));
    return secret?.Peek && secret.id;
  }
  met.set(inView, peekOf(inView));
  return due.find((link) => {
    const peek = peekOf(link);
    return peek && peek !== met.get(link);
  });
}

/** The seat in view follows whoever must act. One that was picked by hand stays until that changes. */
function useSeatInView(device: Sitting, isBehind: (link: Link) => boolean) {
  const { links, module } = device;
  const due = links.filter((held) => mustAct(held, module));
  const waitedFor = due.map(seatOf).join();
  const [choice, choose] = useState({ link: due[0] ?? links[0], byHandWhile: null as string | null });
  const link = links.includes(choice.link) && choice.link.game.value ? choice.link : links[0];
  // The same people may be waited for again later, and the choice must not come back with them.
  if (choice.byHandWhile !== waitedFor) choice.byHandWhile = null;
  const called = useNewSecret(device, link, due);
  const content = !called && (due.includes(link) || choice.byHandWhile !== null);
  const next = content || isBehind(link) ? undefined : (called ?? due[0]);
  useEffect(() => {
    if (!next) return;
    const pause = reducedMotion() ? HAND_OVER_MS / 3 : HAND_OVER_MS;
    const timer = setTimeout(() => choose({ link: next, byHandWhile: null }), pause);
    return () => clearTimeout(timer);
  }, [next]);
  const byHand = choice.byHandWhile !== null;
  return {
    link,
    waitedFor,
    byHand,
    passTo: (other: Link) => choose({ link: other, byHandWhile: waitedFor }),
  };
}

/** The events that a seat had before it came into view have been shown from another seat. */
function useFreshEvents(link: Link, game: Snapshot) {
  const arrival = useRef({ link, events: NO_EVENTS });
  if (arrival.current.link !== link) arrival.current = { link, events: game.events };
  return arrival.current.events === game.events ? NO_EVENTS : game.events;
}

export function useSharedDevice(device: Sitting): Sharing {
  const { links, module } = device;
  const takesTurns = links.length > 1 && module.sharing === "turns";
  const drawn = useRef<{ table: Table; from: Snapshot } | null>(null);
  const inView = useSeatInView(takesTurns ? device : { ...device, links: [device.link] }, (held) => {
    const game = held.game.value;
    if (!drawn.current || !game) return false;
    const { table, from } = drawn.current;
    return !!module.isBehind?.(from === game ? table : { ...table, events: game.events });
  });
  const { link } = inView;
  const game = link.game.value as Snapshot;
  const info = link.info.value ?? device.info;
  const whole = { ...tableOf({ ...device, link, info }, game), events: useFreshEvents(link, game) };
  drawn.current = { table: whole, from: game };

  const secret = takesTurns && !game.result ? (module.secrets?.of(whole) ?? null) : null;
  // Asking holds only for this secret of this seat, and while the table waits for the same people.
  const occasion = `${seatOf(link)} ${secret?.id} ${inView.waitedFor} ${mustAct(link, module)}`;
  const [askedOn, ask] = useState<string | null>(null);
  useLayoutEffect(() => ask(null), [occasion]);
  if (!takesTurns) return { link, table: whole, turns: null };

  const shown = !!secret && askedOn === occasion;
  const asking = !!secret && !secret.Peek && !shown && mustAct(link, module) && !module.isBehind?.(whole);
  const open = game.result || !module.secrets || (shown && !secret.Peek);
  const conceal = (view: unknown) => module.secrets?.conceal(view, whole) ?? view;
  const table = {
    ...whole,
    view: open ? whole.view : conceal(whole.view),
    legal: secret && !secret.Peek && !shown ? [] : whole.legal,
    held: whole.held.map((seat) => ({ ...seat, view: conceal(seat.view) })),
    covered: !open,
  };
  const { passTo, byHand } = inView;
  const turns = {
    secret,
    shown,
    asking,
    whole,
    passTo,
    byHand,
    show: () => ask(occasion),
    hide: () => ask(null),
  };
  return { link, table, turns };
}

function Badge({ module, table, seat }: { module: GameModule; table: Table; seat: number }) {
  return module.Badge ? <module.Badge table={table} seat={seat} /> : <SeatBadge seat={seat} />;
}

/** Lies over the game's controls until the person whose turn it is asks for their secret. */
export function HandOver({ module, table, turns }: { module: GameModule; table: Table; turns: Turns }) {
  const seat = table.seat ?? 0;
  const name = table.name(seat);
  const [settled, settle] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => settle(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => button.current?.focus(), [settled]);
  function show() {
    spendTap();
    turns.show();
  }
  return (
    <div class="hand-over">
      <p>{t("table.look_away")}</p>
      <button type="button" class="button gold large" ref={button} disabled={!settled} onClick={show}>
        <Badge {...{ module, table, seat }} /> <span>{t("table.i_am", { name })}</span>
      </button>
    </div>
  );
}

/** Who has the device, with the ways to show or hide their secret and to pass it on. */
export function DeviceNote({
  link,
  links,
  info,
  module,
  table,
  turns,
}: Sitting & { table: Table; turns: Turns }) {
  const { secret, shown } = turns;
  const seat = table.seat ?? 0;
  const name = table.name(seat);
  const others = [
    ...links.filter((held) => seatOf(held) > seat),
    ...links.filter((held) => seatOf(held) < seat),
  ];
  const alsoDue = (turns.byHand || mustAct(link, module)) && others.find((held) => mustAct(held, module));
  const tapped = (action: () => void) => () => {
    spendTap();
    action();
  };
  return (
    <Note
      class="device-note"
      title={t("table.on_this_device")}
      text={t("table.has_device", { name })}
      icon={<Badge {...{ module, table, seat }} />}
      more={(close) =>
        others.map((held) => (
          <button
            key={held.token}
            type="button"
            class={mustAct(held, module) ? "button gold" : "button"}
            onClick={() => {
              turns.passTo(held);
              close();
            }}
          >
            <Badge module={module} table={table} seat={seatOf(held)} />
            {t("table.pass_to", { name: seatName(info.seats, seatOf(held)) })}
          </button>
        ))
      }
    >
      {alsoDue && (
        <button
          type="button"
          class="button pass-on"
          aria-label={t("table.pass_to", { name: table.name(seatOf(alsoDue)) })}
          onClick={tapped(() => turns.passTo(alsoDue))}
        >
          <ArrowRight size={20} /> <span>{table.name(seatOf(alsoDue))}</span>
        </button>
      )}
      {secret && !turns.asking && (
        <button type="button" class="button gold secret" onClick={tapped(shown ? turns.hide : turns.show)}>
          {shown ? <EyeOff size={20} /> : <Eye size={20} />} {t(shown ? "table.hide" : "table.show")}
        </button>
      )}
      {shown && secret?.Peek && (
        <Dialog title={t("table.only_for", { name })} onClose={turns.hide}>
          <secret.Peek table={turns.whole} />
          <button type="button" class="button gold large" onClick={turns.hide}>
            <EyeOff /> {t("table.hide")}
          </button>
        </Dialog>
      )}
    </Note>
  );
}
