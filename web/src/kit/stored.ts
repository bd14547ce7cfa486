import { effect, type Signal, signal } from "@preact/signals";

function read<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** A signal that this browser remembers and its tabs share. Without storage it lasts until a reload. */
export function stored<T>(name: string, fallback: T): Signal<T> {
  const key = `mazehall.${name}`;
  const value = signal(read(key, fallback));
  let saved = value.peek();
  effect(() => {
    if (value.value === saved) return;
    saved = value.value;
    try {
      localStorage.setItem(key, JSON.stringify(saved));
    } catch {}
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    saved = read(key, fallback);
    value.value = saved;
  });
  return value;
}
