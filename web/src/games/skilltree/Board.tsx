/** The whole table: the screen of the present step, and a hero's sheet over it. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useKeys } from "../../kit/hooks";
import { Cooling } from "./Cooling";
import { dealsOf } from "./deals";
import { FightScreen } from "./FightScreen";
import { MapScreen } from "./MapScreen";
import { askedOf, type Game, offer, type Shown } from "./model";
import { Laying, Learning, Picker } from "./Opening";
import { QuestEnd } from "./quests/QuestEnd";
import { QuestScreen } from "./quests/QuestScreen";
import { Sheet } from "./Sheet";
import { useShow } from "./show";

function Screen({ game }: { game: Shown }) {
  const { view, moment } = game;
  const { spaces, supply } = view.prompt;
  if (moment?.key === "quest_ended") return <QuestEnd game={game} ending={moment.values} />;
  if (offer(game, "cool")) return <Cooling game={game} />;
  if (offer(game, "learn")) return <Learning game={game} />;
  if (view.prompt.name === "card" && offer(game, "choose")) return <MapScreen game={game} />;
  if (view.fight) return <FightScreen game={game} fight={view.fight} />;
  if (view.quest) return <QuestScreen game={game} quest={view.quest} />;
  if (view.catalogue && offer(game, "pick")) return <Picker game={game} catalogue={view.catalogue} />;
  if (spaces && supply && offer(game, "lay"))
    return <Laying key={spaces.join()} game={game} spaces={spaces} supply={supply} />;
  return <MapScreen game={game} />;
}

/** Buttons come and go with every prompt, so the keyboard is handed to the new ones. */
function useFocusOnChoices(game: Shown) {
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
    [".field", ".button.primary:enabled", "[data-act]:enabled"]
      .map((selector) => document.querySelector<HTMLElement>(`.st-controls ${selector}`))
      .find(Boolean)
      ?.focus();
  }, [game.legal]);
}

export function Board({ table }: { table: Game }) {
  const [opened, openSheet] = useState<number | null>(null);
  const shown = useShow(table);
  const legal = useMemo(() => askedOf(shown), [shown.legal]);
  const game = { ...shown, legal, deals: dealsOf(table), openSheet };
  useFocusOnChoices(game);
  useKeys(({ key }) => {
    if (key === "Escape" && game.moment) game.skip();
    return false;
  });
  return (
    <>
      <Screen game={game} />
      {opened !== null && <Sheet game={table} hero={opened} open={openSheet} />}
    </>
  );
}
