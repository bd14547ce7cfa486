/** A file with all that this browser knows of its player, to carry to another device. */
import type { Signal } from "@preact/signals";
import { isLocal } from "../connection/device";
import { MOST_VISITS, type Visit, visits } from "../connection/visits";
import { isGame } from "../games/registry";
import { TRACKS } from "../games/tracks";
import { t } from "../kit/i18n";
import { playerName } from "../kit/preferences";
import { database, shelf } from "../local/shelf";
import { dailies, type Outcome, outcomes } from "./progress";

const FORMAT = "mazehall progress 1";
const MOST_MEGABYTES = 64;

type Entries = Record<string, unknown>;
type Check = (value: never, key: string) => boolean;

const isText = (value: unknown) => typeof value === "string";
const isTexts = (value: unknown) => Array.isArray(value) && value.every(isText);
const isOutcome = (outcome: Outcome) => isGame(outcome?.game) && isText(outcome.level);
const isVisit = (visit: Visit, code: string) =>
  /^[A-Z-]{14}$/.test(code) &&
  (visit?.game === "" || isGame(visit?.game)) &&
  isTexts(visit.tokens) &&
  isTexts([
    visit.hostToken ?? "",
    visit.watchCode ?? "",
    visit.state ?? "",
    ...(visit.names ?? []).map((name) => name ?? ""),
  ]) &&
  Math.abs(visit.at) < 8e15;

const PARTS: { name: string; kept: Signal<Entries>; isEntry: Check }[] = [
  { name: "outcomes", kept: outcomes, isEntry: isOutcome },
  { name: "dailies", kept: dailies, isEntry: (onTime) => typeof onTime === "boolean" },
  { name: "tables", kept: visits, isEntry: isVisit },
  ...TRACKS,
];

async function ownTables() {
  const codes = Object.keys(visits.value).filter(isLocal);
  const digests = codes.length ? await (await database()).getAllKeys("contents") : [];
  const read = async (keys: string[], one: (key: string) => Promise<string>) =>
    Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await one(key)])));
  return { logs: await read(codes, shelf.read), contents: await read(digests, shelf.content) };
}

export async function packProgress() {
  const parts = Object.fromEntries(PARTS.map(({ name, kept }) => [name, kept.value]));
  const all = { format: FORMAT, name: playerName.value, ...parts, ...(await ownTables()) };
  return new Blob([JSON.stringify(all)], { type: "application/json" });
}

function isWhole(file: Record<string, Entries>) {
  const holds = (name: string, isEntry: Check) =>
    Object.entries(file[name] ?? {}).every(([key, value]) => isEntry(value as never, key));
  const texts = ["logs", "contents"].every((name) => holds(name, isText));
  return texts && isText(file.name) && PARTS.every(({ name, isEntry }) => holds(name, isEntry));
}

/** Adds to what is here and takes nothing away. The message of a failure is fit to show. */
export async function unpackProgress(chosen: File) {
  if (chosen.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(t("progress.too_large", { limit: MOST_MEGABYTES }));
  const file = await new Response(chosen).json().catch(() => null);
  if (!String(file?.format).startsWith("mazehall progress")) throw new Error(t("progress.not_progress"));
  if (file.format !== FORMAT) throw new Error(t("progress.newer"));
  if (
    !(await Promise.resolve(file)
      .then(isWhole)
      .catch(() => false))
  )
    throw new Error(t("progress.damaged"));
  try {
    for (const [digest, text] of Object.entries<string>(file.contents ?? {})) await shelf.keep(digest, text);
    for (const [code, lines] of Object.entries<string>(file.logs ?? {})) await takeLog(code, lines);
  } catch {
    throw new Error(t("server.device_storage"));
  }
  const onTime = Object.entries(file.dailies ?? {}).filter(([, isOnTime]) => isOnTime);
  for (const { name, kept } of PARTS) kept.value = { ...file[name], ...kept.value };
  dailies.value = { ...dailies.value, ...(Object.fromEntries(onTime) as Record<string, boolean>) };
  const latestFirst = Object.entries(visits.value).sort(([, a], [, b]) => b.at - a.at);
  visits.value = Object.fromEntries(latestFirst.slice(0, MOST_VISITS));
  playerName.value ||= file.name;
}

/** A game that has gone on elsewhere goes on here too, unless it has taken another course here. */
async function takeLog(code: string, lines: string) {
  const own = await shelf.read(code);
  if (!own && lines) await shelf.append(code, 1, lines);
  else if (lines.startsWith(`${own}\n`))
    await shelf.append(code, own.split("\n").length + 1, lines.slice(own.length + 1));
}
