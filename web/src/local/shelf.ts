/** The browser's database of its own tables: each one's log, and the cards that they are played with. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Schema extends DBSchema {
  /** By the table's code and the entry's number, from 1. */
  entries: { key: [string, number]; value: string };
  /** By their hash. */
  contents: { key: string; value: string };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

export function database() {
  opening ??= openDB<Schema>("mazehall", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("entries");
      fresh.createObjectStore("contents");
    },
    terminated: () => (opening = undefined),
  });
  return opening;
}

const logOf = (code: string, from = 1) => IDBKeyRange.bound([code, from], [code, Infinity]);

/** What `mazehall/local/store.py` is given. */
export const shelf = {
  async append(code: string, first: number, lines: string) {
    const { store, done } = (await database()).transaction("entries", "readwrite");
    // Another tab may have written this entry, or forgotten the table.
    const isNext = (await store.count(logOf(code, Math.max(1, first - 1)))) === Math.min(1, first - 1);
    const added = isNext
      ? lines.split("\n").map((line, place) => store.add(line, [code, first + place]))
      : [];
    await Promise.all([...added, done]);
    return isNext;
  },
  read: async (code: string) => (await (await database()).getAll("entries", logOf(code))).join("\n"),
  async keep(digest: string, content: string) {
    const open = await database();
    if (!(await open.count("contents", digest))) await open.put("contents", content, digest);
  },
  content: async (digest: string) => (await (await database()).get("contents", digest)) ?? "",
};

export const discard = async (code: string) => (await database()).delete("entries", logOf(code));
