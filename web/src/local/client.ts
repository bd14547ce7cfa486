/** The page's end of the worker that hosts this device's tables. It looks like a server's requests and sockets. */
import places from "virtual:python";
import { botPace, type Device, type Socket } from "../connection/device";
import type { Refusal } from "../connection/messages";
import { loadSentences } from "../kit/i18n";
import { urlOf } from "../kit/route";
import type { ToPage, ToWorker } from "./protocol";

const TURNED_AWAY = 1008;
/** Python can hang as it starts, where a phone gives it too little memory. */
const START_MS = 90_000;
const tabs = new BroadcastChannel("mazehall tables");

class Line implements Socket {
  onopen: Socket["onopen"] = null;
  onmessage: Socket["onmessage"] = null;
  onclose: Socket["onclose"] = null;

  constructor(
    readonly code: string,
    readonly send: (text: string) => void,
    readonly close: () => void,
  ) {
    queueMicrotask(() => this.onopen?.());
  }

  turnAway(key: string) {
    const refusal: Refusal = { type: "refused", id: null, key, reason: "", values: {} };
    this.onmessage?.({ data: JSON.stringify(refusal) });
    this.onclose?.({ code: TURNED_AWAY });
  }
}

class Host implements Device {
  readonly started: Promise<Host>;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly lines = new Map<number, Line>();
  private readonly replies = new Map<number, (reply: Response | null) => void>();
  private numbers = 0;
  private hasFailed = false;

  constructor() {
    this.started = new Promise((resolve, reject) => {
      const fail = (cause: string) => {
        this.stop();
        reject(new Error(cause));
      };
      const limit = setTimeout(fail, START_MS, "Python did not start in time");
      this.worker.onerror = ({ message }) => fail(message);
      this.worker.onmessage = ({ data }: MessageEvent<ToPage>) => {
        if (data.type === "started" || data.type === "failed") clearTimeout(limit);
        if (data.type === "failed") fail(data.cause);
        else if (data.type === "started") {
          tabs.onmessage = ({ data: code }) => this.letGo(code);
          resolve(this);
        } else this.receive(data);
      };
    });
    const { pyodide, rules } = places;
    this.tell({ type: "start", pyodide: urlOf(pyodide), rules: urlOf(rules), botPace: botPace.peek() });
  }

  request(address: string, body: string) {
    return new Promise<Response | null>((resolve) => {
      this.replies.set(++this.numbers, resolve);
      this.tell({ type: "request", number: this.numbers, address, body });
    });
  }

  connect(code: string) {
    const number = ++this.numbers;
    const leave = () => this.lines.delete(number) && this.tell({ type: "leave", number });
    const line = new Line(code, (text) => this.tell({ type: "send", number, text }), leave);
    this.lines.set(number, line);
    if (this.hasFailed) queueMicrotask(() => line.turnAway("offline.stopped"));
    tabs.postMessage(code);
    this.tell({ type: "connect", number, code });
    return line;
  }

  private tell(message: ToWorker) {
    this.worker.postMessage(message);
  }

  private receive(message: Extract<ToPage, { number: number }>) {
    const line = this.lines.get(message.number);
    if (message.type === "message") line?.onmessage?.({ data: message.text });
    else if (message.type === "closed") line?.onclose?.(message);
    else {
      this.replies.get(message.number)?.(new Response(message.body, message));
      this.replies.delete(message.number);
    }
  }

  /** Each tab has a Python of its own, and two that host one table would both play its bots. */
  private letGo(code: string) {
    for (const line of [...this.lines.values()]) if (line.code === code) line.turnAway("offline.other_tab");
    this.tell({ type: "let go", code });
  }

  private stop() {
    this.hasFailed = true;
    this.worker.terminate();
    running = undefined;
    for (const reply of this.replies.values()) reply(null);
    for (const line of [...this.lines.values()]) line.turnAway("offline.stopped");
  }
}

let running: Host | undefined;

/** Fails if this browser cannot run Python or keep games. */
export async function start(): Promise<Device> {
  await loadSentences("local");
  running ??= new Host();
  return running.started;
}
