import type { Quest, View, Wager } from "./model";

const sealed = (bets: Wager[]) => bets.map((wager) => ({ ...wager, bet: null }));

function concealQuest(quest: Quest): Quest {
  if (quest.kind === "arena" || quest.kind === "riddle") return quest;
  if (quest.kind === "lock") return { ...quest, secret: null, bets: sealed(quest.bets) };
  // Everyone can score a waypoint, so those guesses are secret too.
  if (quest.kind === "map" && quest.at_waypoint)
    return {
      ...quest,
      secret: null,
      guesses: quest.guesses.map(({ seat }) => ({ seat, said: null, right: false })),
    };
  return { ...quest, secret: null };
}

/** A seat's view as a spectator has it, but for the spaces that it has to lay, which all can work out. */
export function conceal(view: View): View {
  const { fight, quest } = view;
  return {
    ...view,
    seat: null,
    fight: fight && { ...fight, bets: sealed(fight.bets) },
    quest: quest && concealQuest(quest),
  };
}
