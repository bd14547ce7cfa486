/** A player's turn on the page. A slide is only a preview until the move, so taking it back is free. */
import { useLayoutEffect, useState } from "preact/hooks";
import { useKeys } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { secondTap } from "../../kit/preferences";
import { play } from "../../kit/sound";
import { spendTap } from "../../kit/taps";
import { type Layout, layoutOf } from "./layout";
import {
  type Act,
  type Cell,
  endOf,
  isSlide,
  type MazeTable,
  missedTurn,
  type Outlook,
  puzzleOf,
  type Route,
  type Slide,
  sameCell,
} from "./view";

interface Advice {
  text: string;
  goal?: Cell;
  /** The slide to try once the pawn has walked to the goal. */
  afterwards?: Slide;
}

/** Each holds only for the turn in which it was made. */
interface Plan {
  turns: number;
  slide?: Slide;
  /** The tiles to which the slide applies: once they change, it has been played. */
  board?: string;
  routes?: Route[];
  walk?: Cell[];
  advice?: Advice;
  /** The end of a walk that waits for its second tap. */
  aim?: Cell;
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
  /** The way to the goal of a hint or of a replay's remark. */
  trail?: Cell[];
  busy: boolean;
  preview(slide: Slide): void;
  takeBack(): void;
  /** Plays the previewed slide, if any, and then this. */
  finish(action?: Act, path?: Cell[]): void;
  walk(route: Route): void;
  askHint?(): void;
}

const isStep = (action: Act) => isSlide(action) || ["move", "end"].includes(action.type);
const goalOf = (actions: Act[]) => actions.flatMap((action) => ("to" in action ? [action.to] : []))[0];

/** A puzzle's hint says where to begin, and leaves the rest to be found. */
function clue(slide: Slide, values?: Record<string, unknown>): Advice {
  if (slide.type === "push") return { text: t("sliding.puzzle.clue_tile", values), goal: slide.lift };
  const line = slide.side === "north" || slide.side === "south" ? "column" : "row";
  return { text: t(`sliding.puzzle.clue_${line}`, { ...values, line: slide.line + 1 }) };
}

export function useTurn(table: MazeTable): Turn {
  const { view, legal } = table;
  const [kept, setPlan] = useState<Plan>({ turns: -1 });
  const plan = kept.turns === view.turns ? kept : { turns: view.turns };
  const board = view.tile_ids.join();
  const missed = table.mark && missedTurn(table.mark);
  const draft =
    missed?.actions.find(isSlide) ??
    (plan.board === board && (plan.sent || legal.length) ? plan.slide : null) ??
    null;
  const layout = layoutOf(view, draft);
  const walk = "has_moved" in view && view.has_moved ? undefined : plan.walk;
  const busy = !!plan.sent;

  function preview(slide: Slide, advice?: Advice) {
    // The tiles that light up may lie under the same finger.
    spendTap();
    play("slide");
    setPlan({ turns: view.turns, slide, board, advice });
    table.preview<Outlook>(slide).then((outlook) => {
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
    const { text = "", goal, afterwards } = plan.advice ?? {};
    if (afterwards && path && sameCell(endOf(path), goal)) preview(afterwards, { text });
  }

  function walkAlong({ type, path }: Route) {
    const to = endOf(path);
    if (!secondTap.value || sameCell(to, plan.aim)) return finish({ type, to }, path);
    // A slip of the finger that lands twice must not count as both taps.
    spendTap();
    setPlan({ ...plan, aim: to });
  }

  async function askHint() {
    spendTap();
    const hint = await table.hint();
    if (!hint) return;
    const actions = hint.actions as unknown as Act[];
    const advice = { text: t(hint.key, hint.values), goal: goalOf(actions) };
    if (hint.key === "sliding.hint.solves" && !table.guided && isSlide(actions[0]))
      setPlan({ turns: view.turns, advice: clue(actions[0], hint.values) });
    else if (isSlide(actions[0])) preview(actions[0], advice);
    else if (!advice.goal) setPlan({ turns: view.turns, advice: { text: t("sliding.hint.end") } });
    else setPlan({ turns: view.turns, advice: { ...advice, afterwards: actions.find(isSlide) } });
  }

  function takeBack() {
    spendTap();
    if (!busy) setPlan({ turns: -1 });
  }

  const hasHints = !!table.options.hints || table.seats[view.turn].hints || !!puzzleOf(view);
  const mayHint = hasHints && table.seat === view.turn && legal.some(isStep) && !busy;
  useKeys(({ key }) => {
    if ((key === "Escape" || key === "Backspace") && draft) takeBack();
    else if (key.toLowerCase() === "h" && mayHint) askHint();
    else return false;
    return true;
  });
  useLayoutEffect(() => {
    if (!table.online) takeBack();
  }, [table.online]);
  useLayoutEffect(() => {
    if (table.guided && mayHint) askHint();
  }, [table.guided, mayHint, view.turns]);

  const paths: Record<number, Cell[]> = {};
  for (const { key, values } of table.events) if (key === "moved") paths[values.seat] = values.path;
  if (walk) paths[view.turn] = walk;
  const isLegal = ({ type, path }: Route) =>
    legal.some((action) => action.type === type && sameCell(action.to, endOf(path)));
  const routes = busy ? [] : draft ? (plan.routes ?? []) : view.routes.filter(isLegal);
  // A hint gives the card away, so it goes when a shared device hides that.
  const aimed = plan.aim && { text: t("sliding.tip.again"), goal: plan.aim };
  const advice = busy || !legal.length ? undefined : (aimed ?? plan.advice);
  const advised = routes.find(({ path }) => sameCell(endOf(path), advice?.goal))?.path;
  return {
    layout,
    slides: busy ? [] : legal.filter(isSlide),
    draft,
    routes,
    pawns: view.pawns.map((cell, seat) => (walk && seat === view.turn ? endOf(walk) : layout.carry(cell))),
    paths,
    advice: advice?.text,
    goal: missed ? goalOf(missed.actions) : advice?.goal,
    trail: missed?.path ?? advised,
    busy,
    preview,
    takeBack,
    finish,
    walk: walkAlong,
    askHint: mayHint ? askHint : undefined,
  };
}
