/** What the page and its worker say to each other. Each request and each socket has a number. */

export type ToWorker =
  | { type: "start"; pyodide: string; rules: string; botPace: number }
  | { type: "request"; number: number; address: string; body: string }
  | { type: "connect"; number: number; code: string }
  | { type: "send"; number: number; text: string }
  | { type: "leave"; number: number }
  | { type: "let go"; code: string };

export type ToPage =
  | { type: "started" }
  | { type: "failed"; cause: string }
  | { type: "reply"; number: number; status: number; body: string }
  | { type: "message"; number: number; text: string }
  | { type: "closed"; number: number; code: number };
