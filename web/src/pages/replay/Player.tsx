import { ArrowLeft, Download, EllipsisVertical, Puzzle, Split } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, nearest } from "../../connection/api";
import type { FinishedGame, GameEvent, Replay, SeatInfo } from "../../connection/messages";
import type { GameModule, Table } from "../../games/types";
import { useSeatColours } from "../../kit/art";
import { Caption } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { download } from "../../kit/download";
import { useKeys } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { Lazy } from "../../kit/Lazy";
import { pageUrl } from "../../kit/route";
import { Note } from "../../kit/table/Note";
import { toast } from "../../kit/toast";
import { openPuzzle } from "../home/openTable";
import { useOpening } from "../home/useOpening";
import { shortHeadline } from "../table/Ending";
import { BoardInWords, Frame } from "../table/Frame";
import { seatName } from "../table/tableOf";
import { Transport } from "./Transport";
import "./replay.css";

export const replayOf = (record: Blob, viewer: string) =>
  nearest((onDevice) => api<Replay>(`replay?${viewer}`, { body: record, onDevice }));

export interface Source {
  record: Blob;
  revealed: Replay;
  module: GameModule;
  /** A record holds no names; a table does. */
  played?: FinishedGame;
}

const STEP_MS = 900;
const NO_EVENTS: GameEvent[] = [];
const nothing = async () => null;

function seatsOf({ revealed, played }: Source): SeatInfo[] {
  return Array.from({ length: revealed.players }, (_, seat) => {
    const bot = revealed.bots.includes(seat);
    const unknown = bot ? null : t("replay.player", { number: seat + 1 });
    const name = played ? played.names[seat] : unknown;
    return {
      name,
      bot,
      level: "normal",
      free: false,
      online: true,
      ready: false,
      host: false,
      bot_moved: bot,
      colour: played?.colours[seat] ?? seat,
      team: null,
      hints: false,
      alerts: false,
      in_replay: false,
    };
  });
}

function wholeViews({ frames }: Replay) {
  let view = {};
  return frames.map((frame) => {
    view = { ...view, ...frame.view };
    return view;
  });
}

export function Player({ source, back }: { source: Source; back: string }) {
  const { module, record, revealed } = source;
  const [{ replay, seat }, setViewer] = useState({ replay: revealed, seat: null as number | null });
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [moreOpen, setMoreOpen] = useState(false);
  const [positionOpen, setPositionOpen] = useState(false);
  const { busy, attempt, sheet } = useOpening();
  const views = useMemo(() => wholeViews(replay), [replay]);
  const last = views.length - 1;
  // Only a step forward is animated; a jump simply shows where things stand.
  const cameFrom = useRef(0);
  const goTo = (next: number) => {
    cameFrom.current = step;
    setStep(Math.max(0, Math.min(last, next)));
  };
  useEffect(() => {
    if (!playing) return;
    if (step === last) return setPlaying(false);
    const gap = replay.frames[step + 1].at - replay.frames[step].at;
    const timer = setTimeout(
      () => goTo(step + 1),
      module.sharing === "together" ? Math.min(gap, STEP_MS) : STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [playing, step]);
  useKeys(({ key }) => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return false;
    goTo(step + (key === "ArrowLeft" ? -1 : 1));
    return true;
  });

  async function viewAs(choice: string) {
    setMoreOpen(false);
    if (choice === "all") return setViewer({ replay: revealed, seat: null });
    setViewer({ replay: await replayOf(record, `seat=${choice}`), seat: Number(choice) });
  }

  const seats = seatsOf(source);
  useSeatColours(seats.map(({ colour }) => colour));
  const takeBacks = source.played?.take_backs;
  const opening =
    t("replay.start") + (takeBacks ? ` ${t("table.way_back.count", { count: takeBacks })}` : "");
  const table: Table = {
    code: "",
    view: views[step],
    legal: [],
    seat,
    seats,
    options: replay.options,
    result: step === last ? replay.result : null,
    paused: false,
    online: true,
    mode: "replay",
    events: cameFrom.current === step - 1 ? replay.frames[step].events : NO_EVENTS,
    held: [],
    mark: replay.marks.find((mark) => mark.step === step) ?? null,
    name: (number) => seatName(seats, number),
    elapsed: () => 0,
    act: async () => false,
    signal: nothing,
    say: nothing,
    hint: nothing,
    preview: nothing,
    canvas: { strokes: [], draw: nothing, undo: nothing },
  };
  const news = replay.frames[step].events.flatMap((event) => module.narrate(event, table) ?? []).join(" ");
  const remark = table.mark && module.remark?.(table.mark, table);
  const puzzles = new Map(replay.marks.map((mark) => [mark.step, module.puzzleFrom?.(mark, table)]));
  const puzzleSteps = [...puzzles.keys()].filter((at) => puzzles.get(at));
  const tryAgain = (at: number) => attempt(() => openPuzzle({ game: replay.game, ...puzzles.get(at) }));
  return (
    <div data-game={replay.game}>
      <Frame
        title={t(`games.${replay.game}.title`)}
        mode="replay"
        status={
          table.result ? shortHeadline(module, table, table.result) : t("replay.step", { step, steps: last })
        }
        lead={
          <a class="button quiet icon" href={pageUrl(back)} aria-label={t("replay.leave")}>
            <ArrowLeft />
          </a>
        }
        tools={
          <>
            {module.positionSheet && (
              <button
                type="button"
                class="button quiet icon"
                aria-label={t("replay.from_here")}
                title={t("replay.from_here")}
                onClick={() => {
                  setPlaying(false);
                  setPositionOpen(true);
                }}
              >
                <Split />
              </button>
            )}
            <button
              type="button"
              class="button quiet icon"
              aria-label={t("replay.more")}
              onClick={() => setMoreOpen(true)}
            >
              <EllipsisVertical />
            </button>
          </>
        }
        notes={
          <>
            <Note
              class={remark ? "remark marked" : "remark"}
              title={t("replay.remark")}
              text={remark || (step ? news || module.status(table) : `${opening} ${news}`)}
            >
              {puzzles.get(step) && (
                <button type="button" class="button" disabled={busy} onClick={() => tryAgain(step)}>
                  <Puzzle size={20} /> {t(`${module.namespace}.puzzle.try`)}
                </button>
              )}
            </Note>
            <Transport marks={replay.marks} {...{ step, last, playing, goTo, setPlaying }} />
          </>
        }
      >
        <module.Board key={seat} table={table} />
        <BoardInWords module={module} table={table} />
      </Frame>
      {sheet}
      {positionOpen && module.positionSheet && (
        <Lazy
          load={module.positionSheet}
          props={{
            game: replay.game,
            table: { ...table, view: wholeViews(revealed)[step] },
            onClose: () => setPositionOpen(false),
          }}
        />
      )}
      {moreOpen && (
        <Dialog title={t("ending.replay")} onClose={() => setMoreOpen(false)}>
          <label class="setting">
            <Caption label={t("replay.view_as")} />
            <select
              class="field"
              value={seat ?? "all"}
              onChange={(event) => viewAs(event.currentTarget.value).catch((error) => toast(error.message))}
            >
              <option value="all">{t("replay.revealed")}</option>
              {seats.map((_, number) => (
                <option key={number} value={number}>
                  {table.name(number)}
                </option>
              ))}
            </select>
          </label>
          {/* From here, the remark has not given the answer away. */}
          {puzzleSteps.length > 0 && (
            <label class="setting">
              <Caption label={t(`${module.namespace}.puzzle.missed`)} />
              <select class="field" onChange={(event) => tryAgain(Number(event.currentTarget.value))}>
                <option hidden>{t(`${module.namespace}.puzzle.choose`)}</option>
                {puzzleSteps.map((at) => (
                  <option key={at} value={at}>
                    {t("replay.step", { step: at, steps: last })}
                  </option>
                ))}
              </select>
            </label>
          )}
          <button type="button" class="button" onClick={() => download(`${replay.game}.json`, record)}>
            <Download size={20} /> {t("replay.download")}
          </button>
        </Dialog>
      )}
    </div>
  );
}
