/** Tables that this device hosts by itself. All that does the hosting is fetched only when it is needed. */
import { signal } from "@preact/signals";
import { stored } from "../kit/stored";
import { LOCAL_GROUP } from "./messages";

/** The part of a WebSocket that a link uses. */
export interface Socket {
  onopen: (() => void) | null;
  onmessage: ((message: { data: string }) => void) | null;
  onclose: ((closing: { code: number }) => void) | null;
  send(text: string): void;
  close(): void;
}

export interface Device {
  /** `address` is what follows `api/`. Null if Python has stopped. */
  request(address: string, body: string): Promise<Response | null>;
  connect(code: string): Socket;
}

/** The player has downloaded the games. */
export const keepsGames = stored("offline", false);
/** Multiplies the time that this device's bots wait. */
export const botPace = stored("botPace", 1);
/** Null until Python has started. */
export const device = signal<Device | null>(null);

export const isLocal = (code: string) => code.startsWith(LOCAL_GROUP);

export async function startDevice() {
  device.value = await (await import("../local/client")).start();
  return device.value;
}

/** Python starts while the player is choosing. If it fails, opening a table says so. */
export function warmDevice() {
  if (keepsGames.value) startDevice().catch(() => {});
}

/** Nothing else leads to a table of this device, so one that is forgotten gives its room back. */
export function discardLog(code: string) {
  if (isLocal(code)) import("../local/shelf").then(({ discard }) => discard(code)).catch(() => {});
}
