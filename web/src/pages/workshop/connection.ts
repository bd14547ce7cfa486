/** The workshops that this browser belongs to, and keeping a page in step with one. */
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, api } from "../../connection/api";
import { stored } from "../../kit/stored";
import { toast } from "../../kit/toast";
import type { Place } from "./types";

const EVERY_MS = 2000;
export const GONE = "workshop.refused.no_such_workshop";

export const memberships = stored<Record<string, string>>("workshop-members", {});
/** `saved` says that the key is also kept outside this browser. */
export const ownWorkshops = stored<Record<string, { title: string; token: string; saved?: boolean }>>(
  "workshops",
  {},
);

/** The workshop that this browser has joined and that a table belongs to: their codes begin alike. */
export const workshopOf = (table: string) =>
  Object.keys(memberships.value).find((code) => code.slice(0, 4) === table.slice(0, 4));

export const without = <T>(all: Record<string, T>, code: string) =>
  Object.fromEntries(Object.entries(all).filter(([other]) => other !== code));

interface Known<T> {
  value?: T;
  /** When the value came, by the monotonic clock. */
  at: number;
  error?: ApiError;
}

export interface Live<T> extends Known<T> {
  /** Makes a change, whose reply is the new value. A refusal is shown, and gives false. */
  send(path: string, body?: unknown, method?: string): Promise<boolean>;
}

/** Asks again after `restMs`, sooner after a failure, and at once when any of `news` changes. */
export function useLive<T>(
  code: string,
  part: string,
  token: string,
  restMs: (value: T) => number = () => EVERY_MS,
  news: unknown[] = [],
): Live<T> {
  const [known, setKnown] = useState<Known<T> & { token: string }>({ token, at: 0 });
  const learn = (value: T) => setKnown({ token, value, at: performance.now() });
  // A reply that was asked for before a change must not undo it on the page.
  const changes = useRef(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let wanted = true;
    async function ask() {
      const before = changes.current;
      let wait = EVERY_MS;
      try {
        const value = await api<T>(`workshops/${code}/${part}`, { token });
        if (wanted && before === changes.current) {
          learn(value);
          wait = restMs(value);
        }
      } catch (caught) {
        const error = caught as ApiError;
        if (wanted) setKnown((last) => ({ ...(last.token === token ? last : { token, at: 0 }), error }));
        if (error.key === GONE) return;
      }
      if (wanted) timer = setTimeout(ask, wait);
    }
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [code, token, ...news]);

  async function send(path: string, body?: unknown, method?: string) {
    try {
      const value = await api<T>(`workshops/${code}/${path}`, { body, method, token });
      changes.current += 1;
      learn(value);
      return true;
    } catch (error) {
      toast((error as Error).message);
      return false;
    }
  }
  return { ...(known.token === token ? known : { at: 0 }), send };
}

/** The participant's place, while the table that is on screen belongs to a workshop. */
export const seatedAt = signal<Live<Place> | null>(null);
