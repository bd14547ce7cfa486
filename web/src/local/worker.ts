/** Runs `mazehall.local` under Pyodide, and passes the page's requests and sockets to it. */
import type { loadPyodide } from "pyodide";
import type { ToPage, ToWorker } from "./protocol";
import { database, shelf } from "./shelf";

interface Socket {
  receive(text: string): void;
  leave(): void;
  destroy(): void;
}

/** `mazehall/local/host.py` */
interface Host {
  request(address: string, body: string): Promise<string>;
  connect(code: string, line: { send(text: string): boolean; close(code: number): void }): Socket;
  let_go(code: string): void;
}

let host: Host;
const sockets = new Map<number, Socket>();

function tell(message: ToPage) {
  postMessage(message);
  return true;
}

async function start({ pyodide: folder, rules, botPace }: Extract<ToWorker, { type: "start" }>) {
  const [loader, interpreter, archive] = await Promise.all([
    import(/* @vite-ignore */ `${folder}loader.js`) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(/* @vite-ignore */ `${folder}interpreter.js`),
    fetch(rules).then((response) => response.arrayBuffer()),
    database(),
  ]);
  const python = await loader.loadPyodide({ indexURL: folder, createPyodideModule: interpreter.default });
  python.unpackArchive(archive, "zip");
  host = python.pyimport("mazehall.local.host").Host(shelf, botPace);
  tell({ type: "started" });
}

async function carryOut(message: ToWorker) {
  if (message.type === "start") return start(message);
  if (message.type === "let go") return host.let_go(message.code);
  const { number } = message;
  if (message.type === "request") {
    const reply = await host.request(message.address, message.body);
    tell({ type: "reply", number, status: Number(reply.slice(0, 3)), body: reply.slice(4) });
  } else if (message.type === "connect") {
    const send = (text: string) => tell({ type: "message", number, text });
    const close = (code: number) => tell({ type: "closed", number, code });
    sockets.set(number, host.connect(message.code, { send, close }));
  } else if (message.type === "send") sockets.get(number)?.receive(message.text);
  else {
    sockets.get(number)?.leave();
    sockets.get(number)?.destroy();
    sockets.delete(number);
  }
}

addEventListener("message", ({ data }) =>
  carryOut(data).catch((error) => tell({ type: "failed", cause: String(error) })),
);
