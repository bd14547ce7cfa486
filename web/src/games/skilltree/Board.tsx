/** The whole table: the heroes, the board with a scene over it, and what can be done. */
import { FastForward, Timer } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog";
import { useKeys, useTick } from "../../kit/hooks";
import { Dock, destinations } from "./Dock";
import { FightScene } from "./FightScene";
import { Belongings, Heroes, Sheet } from "./Heroes";
import { bannerOf, ChestScene } from "./Moments";
import { type Game, myHero, offer, type Shown } from "./model";
import { Learning, Picker, useLayout } from "./Opening";
import { QuestEnd } from "./quests/QuestEnd";
import { QuestScene } from "./quests/QuestScene";
import { Realm } from "./Realm";
import { useShow } from "./show";
import { heroName, say } from "./words";

function sceneOf(game: Shown) {
  const { view, moment } = game;
  if (moment?.key === "quest_ended") return <QuestEnd game={game} ending={moment.values} />;
  if (view.fight) return <FightScene game={game} fight={view.fight} />;
  if (view.quest) return <QuestScene game={game} quest={view.quest} />;
  if (moment) return bannerOf(game, moment);
  if (view.catalogue && offer(game, "pick")) return <Picker game={game} catalogue={view.catalogue} />;
  if (offer(game, "learn")) return <Learning game={game} />;
  return view.chest && <ChestScene game={game} {...view.chest} />;
}

function Countdown({ game, ms }: { game: Game; ms: number }) {
  useTick(500);
  const seconds = Math.max(0, Math.ceil((ms - game.elapsed()) / 1000));
  return (
    <span class={seconds <= 5 ? "st-countdown urgent" : "st-countdown"} role="timer">
      <Timer size="1.1em" /> {say("seconds", { count: seconds })}
    </span>
  );
}

/** Buttons come and go with every prompt, so the keyboard is handed to the new ones. */
function useFocusOnChoices(game: Shown) {
  const root = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);
  useLayoutEffect(() => {
    const note = (event: Event) => {
      byKeyboard.current = event.type === "keydown";
    };
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, note);
    return () => {
      for (const type of ["keydown", "pointerdown"]) removeEventListener(type, note);
    };
  }, []);
  useLayoutEffect(() => {
    if (!byKeyboard.current || document.activeElement !== document.body) return;
    const wanted = [".st-scene .field", ".st-chips button", ".button.primary:enabled", "[data-act]:enabled"];
    wanted
      .map((selector) => root.current?.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  }, [game.legal]);
  return root;
}

export function Board({ table }: { table: Game }) {
  const game = useShow(table);
  const { view, moment } = game;
  const [opened, open] = useState<number | null>(null);
  const layout = useLayout(game);
  const root = useFocusOnChoices(game);
  const scene = sceneOf(game);
  const spots = layout?.spots ?? destinations(game);
  const mine = myHero(game);
  useKeys(({ key }) => {
    if (key === "Escape" && moment) game.skip();
    else spots.find(({ number }) => `${number}` === key)?.pick();
    return false;
  });
  return (
    <div class={`st mode-${game.mode} ${scene ? "with-scene" : ""}`} ref={root}>
      <Heroes game={game} open={open} />
      <div class="st-board">
        <Realm
          board={layout?.board ?? view.board}
          heroes={view.heroes}
          winLevel={view.win_level}
          active={view.turn?.hero}
          rolled={view.turn?.rolled}
          rolling={moment?.key === "rolled"}
          roll={offer(game, "roll") && (() => game.act({ type: "roll" }))}
          spots={spots}
        />
      </div>
      <div class="st-dock">
        {layout?.controls ?? (!scene && <Dock game={game} />)}
        {mine !== null && !layout && <Belongings game={game} hero={mine} open={() => open(mine)} />}
      </div>
      {scene && <div class="st-overlay">{scene}</div>}
      <div class="st-corner">
        {!moment && view.prompt.left_ms !== null && game.mode !== "replay" && (
          <Countdown game={game} ms={view.prompt.left_ms} />
        )}
        {moment && game.mode === "play" && (
          <button type="button" class="button st-skip" onClick={game.skip}>
            <FastForward size="1.1em" /> {say("skip")}
          </button>
        )}
      </div>
      {view.trees.every(Boolean) && (
        <aside class="st-aside card">
          <Sheet game={game} hero={mine ?? view.turn?.hero ?? 0} brief />
        </aside>
      )}
      {opened !== null && (
        <Dialog title={heroName(game, opened)} wide onClose={() => open(null)}>
          <Sheet game={table} hero={opened} />
        </Dialog>
      )}
    </div>
  );
}
