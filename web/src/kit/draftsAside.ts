import type { Signal } from "@preact/signals";

const MOST_ASIDE = 20;

export const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Keeps a draft that `next` is about to replace, at the head of the list. False if nothing would be lost. */
export function setAside<Draft, More extends object>(
  aside: Signal<(More & { draft: Draft; at: number })[]>,
  draft: Draft | null,
  next: Draft,
  more: More,
) {
  if (!draft || isSame(draft, next)) return false;
  const others = aside.peek().filter((kept) => !isSame(kept.draft, draft) && !isSame(kept.draft, next));
  aside.value = [{ ...more, draft, at: Date.now() }, ...others].slice(0, MOST_ASIDE);
  return true;
}
