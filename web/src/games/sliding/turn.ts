/** A player's turn on the page. A slide is only a preview until the move, so taking it back is free. */
import { useLayoutEffect, useState } from "preact/hooks";
import { useEvents, useKeys } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { play } from "../../kit/sound";
import { type Layout, layoutOf } from "./layout";
import {
  type Act,
  type Cell,
  endOf,
  isSlide,
  type MazeTable,
  type Route,
  type Slide,
  sameCell,
} from "./view";

/** Each holds only for the turn in which it was made. */
interface Plan {
  turns: number;
  slide?: Slide;
  /** The tiles to which the slide applies: once they change, it has been played. */
  board?: string;
  routes?: Route[];
  walk?: Cell[];
  advice?: { text: string; goal?: Cell };
  sent?: boolean;
}

export interface Turn {
  layout: Layout;
  slides: Slide[];
  draft: Slide | null;
  routes: Route[];
  pawns: Cell[];
  /** The way that each pawn has just walked. */
  paths: Record<number, Cell[]>;
  advice?: string;
  goal?: Cell;
  busy: boolean;
  preview(slide: Slide): void;
  takeBack(): void;
  /** Plays the previewed slide, if any, and then this. */
  finish(action?: Act, path?: Cell[]): void;
  askHint?(): void;
}

const goalOf = (actions: Act[]) => actions.flatMap((action) => ("to" in action ? [action.to] : []))[0];

export function useTurn(table: MazeTable): Turn {
  const { view, legal } = table;
  const [kept, setPlan] = useState<Plan>({ turns: -1 });
  const plan = kept.turns === view.turns ? kept : { turns: view.turns };
  const board = view.tile_ids.join();
  const missed = table.mark?.values.actions as Act[] | undefined;
  const draft =
    missed?.find(isSlide) ??
    (plan.board === board && (plan.sent || legal.length) ? plan.slide : null) ??
    null;
  const layout = layoutOf(view, draft);
  const walk = view.has_moved ? undefined : plan.walk;
  const busy = !!plan.sent;

  function preview(slide: Slide, advice?: Plan["advice"]) {
    play("slide");
    setPlan({ turns: view.turns, slide, board, advice });
    table.preview<{ routes: Route[] }>(slide).then((outlook) => {
      setPlan((now) =>
        now.slide !== slide ? now : outlook ? { ...now, routes: outlook.routes } : { turns: -1 },
      );
    });
  }

  async function finish(action?: Act, path?: Cell[]) {
    if (busy) return;
    play("tap");
    setPlan({ ...plan, walk: path, sent: true });
    if ((!draft || (await table.act(draft))) && action) await table.act(action);
    setPlan((now) => (now.sent ? { turns: -1 } : now));
  }

  async function askHint() {
    const hint = await table.hint();
    if (!hint) return;
    const actions = hint.actions as unknown as Act[];
    const advice = { text: t(hint.key), goal: goalOf(actions) };
    if (isSlide(actions[0])) preview(actions[0], advice);
    else setPlan({ turns: view.turns, advice: advice.goal ? advice : { text: t("sliding.hint.end") } });
  }

  const takeBack = () => busy || setPlan({ turns: -1 });
  const mayHint = !!table.options.hints && table.seat === view.turn && legal.length > 0 && !busy;
  useKeys(({ key }) => {
    if ((key === "Escape" || key === "Backspace") && draft) takeBack();
    else if (key.toLowerCase() === "h" && mayHint) askHint();
    else return false;
    return true;
  });
  useEvents(table, ({ key, values }) => {
    if (key === "slid" && values.seat !== table.seat) play("slide");
    if (key === "found") play("good");
  });
  useLayoutEffect(() => {
    if (!table.online) takeBack();
  }, [table.online]);

  const paths: Record<number, Cell[]> = {};
  for (const { key, values } of table.events)
    if (key === "moved") paths[values.seat as number] = values.path as Cell[];
  if (walk) paths[view.turn] = walk;
  const isLegal = ({ type, path }: Route) =>
    legal.some((action) => action.type === type && sameCell(action.to, endOf(path)));
  return {
    layout,
    slides: busy ? [] : legal.filter(isSlide),
    draft,
    routes: busy ? [] : draft ? (plan.routes ?? []) : view.routes.filter(isLegal),
    pawns: view.pawns.map((cell, seat) => (walk && seat === view.turn ? endOf(walk) : layout.carry(cell))),
    paths,
    advice: busy ? undefined : plan.advice?.text,
    goal: missed ? goalOf(missed) : busy ? undefined : plan.advice?.goal,
    busy,
    preview,
    takeBack,
    finish,
    askHint: mayHint ? askHint : undefined,
  };
}
