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
export const ownWorkshops = stored<Record<string, { title: string; token: string }>>("workshops", {});

export const without = <T>(all: Record<string, T>, code: string) =>
  Object.fromEntries(Object.entries(all).filter(([other]) => other !== code));

export interface Live<T> {
  value?: T;
  error?: ApiError;
  /** Makes a change, whose reply is the new value. A refusal is shown, and gives false. */
  send(path: string, body?: unknown, method?: string): Promise<boolean>;
}

export function useLive<T>(code: string, part: string, token: string): Live<T> {
  const [known, setKnown] = useState<{ value?: T; error?: ApiError }>({});
  // A reply that was asked for before a change must not undo it on the page.
  const changes = useRef(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let wanted = true;
    async function ask() {
      const before = changes.current;
      try {
        const value = await api<T>(`workshops/${code}/${part}`, { token });
        if (wanted && before === changes.current) setKnown({ value });
      } catch (caught) {
        const error = caught as ApiError;
        if (wanted) setKnown(({ value }) => ({ value, error }));
        if (error.key === GONE) return;
      }
      if (wanted) timer = setTimeout(ask, EVERY_MS);
    }
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [code, token]);

  async function send(path: string, body?: unknown, method?: string) {
    try {
      const value = await api<T>(`workshops/${code}/${path}`, { body, method, token });
      changes.current += 1;
      setKnown({ value });
      return true;
    } catch (error) {
      toast((error as Error).message);
      return false;
    }
  }
  return { ...known, send };
}

/** The participant's place, while the table that is on screen belongs to a workshop. */
export const seatedAt = signal<Live<Place> | null>(null);
