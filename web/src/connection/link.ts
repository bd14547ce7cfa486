/** One socket to a table, for one seat or for a spectator. It reconnects by itself. */

import { batch, signal } from "@preact/signals";
import { t } from "../kit/i18n";
import { isolated } from "../kit/names";
import { urlOf } from "../kit/route";
import { spendTap } from "../kit/taps";
import { toast } from "../kit/toast";
import { explain } from "./api";
import { device, isLocal, type Socket } from "./device";
import type {
  ChatLine,
  GameEvent,
  Hint,
  Incoming,
  Outgoing,
  Refusal,
  Result,
  State,
  Stroke,
  TableInfo,
} from "./messages";
import { browserAt } from "./visits";

export interface Snapshot {
  view: Record<string, unknown>;
  legal: Record<string, unknown>[];
  result: Result | null;
  paused: boolean;
  mayTakeBack: boolean;
  events: GameEvent[];
  /** By the monotonic clock: the device's time of day may be wrong. */
  receivedAt: number;
}

type News = { event: GameEvent } | { line: ChatLine } | { notice: string };
export type Entry = { id: number } & News;

interface Pending {
  message: Incoming;
  quiet: boolean;
  sentAt: number;
  settle(answer: Outgoing | null): void;
}

const TURNED_AWAY = 1008;
const REPLY_MS = 4000;
/** In real time, a dropped link gets back the time since its last heartbeat, which must be under a second. */
const HEARTBEAT_MS = { realTime: 700, watching: 2000, turns: 4000 };
const RESEND_MS = 20_000;
const JOURNAL_LENGTH = 200;

const randomId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");

export class Link {
  readonly info = signal<TableInfo | null>(null);
  /** Null in the lobby. */
  readonly game = signal<Snapshot | null>(null);
  readonly online = signal(false);
  /** Why the server will not have this socket. */
  readonly turnedAway = signal<Refusal | null>(null);
  /** What has happened and what was said, oldest first. */
  readonly journal = signal<Entry[]>([]);
  readonly strokes = signal<Stroke[]>([]);
  /** Called with every message, also of types that this file does not know. */
  readonly listeners = new Set<(message: Outgoing) => void>();

  /** When this seat last sent an action, by the monotonic clock. */
  actedAt = 0;

  private socket?: Socket;
  private readonly pending = new Map<string, Pending>();
  private lastRefusal: Refusal | null = null;
  /** It waits for the `table` that follows, since the room may have gone on to another game. */
  private firstState: State | null = null;
  private heardAt = 0;
  private pingedAt = 0;
  private retryAt = 0;
  private failures = 0;
  private entries = 0;
  private closed = false;
  private readonly watchdog = setInterval(() => this.check(), 250);

  constructor(
    private readonly code: string,
    readonly token?: string,
    private readonly hostToken?: string,
    private readonly inReplay = false,
  ) {
    this.connect();
    document.addEventListener("visibilitychange", this.tellIfHidden);
  }

  /** Turn alerts go only to those who are not looking. */
  private readonly tellIfHidden = () => {
    if (this.online.peek()) this.transmit({ type: "ping", hidden: document.hidden });
  };

  close() {
    document.removeEventListener("visibilitychange", this.tellIfHidden);
    this.closed = true;
    clearInterval(this.watchdog);
    this.hangUp();
  }

  /** False, with a word to the player, if the link is down. Nothing is kept to be sent late. */
  send(message: Incoming): boolean {
    spendTap();
    return this.transmit(message);
  }

  async act(action: unknown, quiet = false): Promise<boolean> {
    // A key that is held down asks for the same action again before the first has been answered.
    const wanted = JSON.stringify(action);
    const sent = [...this.pending.values()].map(({ message }) => message);
    if (sent.some((message) => message.type === "act" && JSON.stringify(message.action) === wanted))
      return false;
    this.actedAt = performance.now();
    const answer = this.ask({ type: "act", id: randomId(), action }, quiet);
    spendTap(answer);
    return (await answer)?.type === "ack";
  }

  async preview<Outlook>(action: unknown): Promise<Outlook | null> {
    const answer = await this.ask({ type: "preview", id: randomId(), action }, true);
    return answer?.type === "preview" ? (answer.outlook as Outlook) : null;
  }

  hint(): Promise<Hint | null> {
    return new Promise((resolve) => {
      const listen = (message: Outgoing) => {
        if (message.type !== "hint" && message.type !== "refused" && message.type !== "state") return;
        this.listeners.delete(listen);
        resolve(message.type === "hint" ? message : null);
      };
      if (this.send({ type: "hint" })) this.listeners.add(listen);
      else resolve(null);
    });
  }

  /** A game that has stood still goes on only once every page has said this. */
  hasBoard() {
    if (this.online.peek()) this.transmit({ type: "has_board" });
  }

  draw(stroke: Stroke) {
    if (this.transmit({ type: "draw", stroke })) this.addPoints(stroke);
  }

  private transmit(message: Incoming): boolean {
    if (this.online.peek()) this.socket?.send(JSON.stringify(message));
    else toast(t("table.offline_action"));
    return this.online.peek();
  }

  private ask(message: Incoming & { id: string }, quiet: boolean): Promise<Outgoing | null> {
    return new Promise((settle) => {
      if (this.transmit(message))
        this.pending.set(message.id, { message, quiet, sentAt: performance.now(), settle });
      else settle(null);
    });
  }

  /** Firefox holds a socket back for up to a minute after several have failed, so ask over HTTP first. */
  private async reconnect() {
    if (this.failures < 2 || isLocal(this.code)) return this.connect();
    this.retryAt = Infinity;
    const probe = { method: "HEAD", signal: AbortSignal.timeout(REPLY_MS) };
    const answer = await fetch(urlOf("api/site"), probe).catch(() => null);
    if (this.closed) return;
    if (answer?.ok) this.connect();
    else this.hangUp();
  }

  private connect() {
    const host = isLocal(this.code) && device.peek();
    const address = urlOf(`api/tables/${this.code}/socket`).replace(/^http/, "ws");
    const socket = host ? host.connect(this.code) : (new WebSocket(address) as Socket);
    this.socket = socket;
    this.heardAt = this.pingedAt = performance.now();
    socket.onopen = () =>
      socket.send(
        JSON.stringify({
          type: "hello",
          page: true,
          hidden: document.hidden,
          token: this.token,
          host_token: this.hostToken,
          browser: browserAt(this.code),
          in_replay: this.inReplay,
        }),
      );
    socket.onmessage = ({ data }) => {
      this.heardAt = performance.now();
      batch(() => this.receive(JSON.parse(data)));
    };
    socket.onclose = ({ code }) => {
      if (code === TURNED_AWAY && this.lastRefusal) {
        this.turnedAway.value = this.lastRefusal;
        this.close();
      } else this.hangUp();
    };
  }

  private hangUp() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = undefined;
    this.firstState = null;
    this.online.value = false;
    this.retryAt = performance.now() + Math.min(2500, 100 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    if (this.info.peek()?.real_time) for (const id of [...this.pending.keys()]) this.settle(id, null);
  }

  /** A link can die without closing, as when a phone sleeps: only an unanswered heartbeat shows it. */
  private check() {
    const now = performance.now();
    const waiting = this.pingedAt > this.heardAt || !this.online.peek();
    if (!this.socket) {
      if (now >= this.retryAt) this.reconnect();
    } else if (waiting) {
      // This device's own worker may be slow, but is never out of reach.
      if (now - this.pingedAt > REPLY_MS * (this.online.peek() ? 1 : 3) && !isLocal(this.code)) this.hangUp();
    } else if (now - this.pingedAt > this.heartbeatMs()) {
      this.pingedAt = now;
      this.transmit({ type: "ping", hidden: document.hidden });
    }
  }

  /** The spectators of one address share an allowance of messages. */
  private heartbeatMs() {
    const info = this.info.peek();
    if (!info?.real_time) return HEARTBEAT_MS.turns;
    return info.seat === null ? HEARTBEAT_MS.watching : HEARTBEAT_MS.realTime;
  }

  private receive(message: Outgoing) {
    switch (message.type) {
      case "state":
        if (this.online.peek()) this.show(message);
        else this.firstState = message;
        break;
      case "table":
        this.info.value = message;
        if (this.firstState) this.show(this.firstState);
        this.firstState = null;
        break;
      case "ack":
      case "preview":
        this.settle(message.id, message);
        break;
      case "refused":
        this.lastRefusal = message;
        if (this.online.peek() && !this.pending.get(message.id ?? "")?.quiet)
          toast(explain(message, message.reason));
        this.settle(message.id ?? "", message);
        break;
      case "chat":
        this.note([{ line: message }]);
        break;
      case "took_back":
        this.note([
          {
            notice: t("table.way_back.done", {
              name: isolated(this.info.peek()?.seats[message.seat].name ?? ""),
            }),
          },
        ]);
        break;
      case "backlog":
        this.note(message.lines.map((line) => ({ line })));
        break;
      case "draw":
        this.addPoints(message.stroke);
        break;
      case "drawing":
        this.strokes.value = message.strokes;
        break;
    }
    for (const listen of this.listeners) listen(message);
  }

  private show({ view, legal, result, paused = false, events = [], history = [], may_take_back }: State) {
    const first = !this.online.peek();
    const before = first ? undefined : this.game.peek()?.view;
    this.game.value = view && {
      view: { ...before, ...view },
      legal,
      result,
      paused,
      mayTakeBack: !!may_take_back,
      events,
      receivedAt: performance.now(),
    };
    if (first || !view) {
      this.journal.value = first ? [] : this.journal.peek().filter((entry) => "line" in entry);
      this.strokes.value = [];
    }
    this.note([...history, ...events].map((event) => ({ event })));
    if (!first) return;
    this.online.value = true;
    this.failures = 0;
    // An action whose answer was lost goes again under the same id, so it counts once.
    for (const [id, { message, sentAt }] of this.pending) {
      if (performance.now() - sentAt < RESEND_MS) this.transmit(message);
      else this.settle(id, null);
    }
  }

  private settle(id: string, answer: Outgoing | null) {
    this.pending.get(id)?.settle(answer);
    this.pending.delete(id);
  }

  private note(news: News[]) {
    if (!news.length) return;
    const entries = news.map((entry) => ({ ...entry, id: this.entries++ }));
    this.journal.value = [...this.journal.peek(), ...entries].slice(-JOURNAL_LENGTH);
  }

  private addPoints(stroke: Stroke) {
    const drawn = this.strokes.peek();
    const last = drawn.at(-1);
    this.strokes.value =
      last?.id === stroke.id
        ? [...drawn.slice(0, -1), { ...last, points: [...last.points, ...stroke.points] }]
        : [...drawn, stroke];
  }
}
