/** All about one hero: its members' trees, its weapons and its cards. */
import { useState } from "preact/hooks";
import { Segments, Switch } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { Presence } from "../../kit/table/Roster";
import { HeroMedal } from "./art/Figure";
import { dealOffers, dealsOf } from "./deals";
import { Hand, Stats } from "./Heroes";
import { type Act, type Game, isSeated, likenessOf, myHero } from "./model";
import { TreeView } from "./TreeView";
import { WeaponLine, Wheel } from "./Wheel";
import { className, heroName, say } from "./words";

interface Props {
  game: Game;
  hero: number;
  /** Turns to another hero, or with null closes the sheet. */
  open(hero: number | null): void;
}

export function Sheet({ game, hero, open }: Props) {
  const { view } = game;
  const figure = view.heroes[hero];
  const [chosen, choose] = useState<number | null>(null);
  const seat = [chosen, game.seat].find((one) => one !== null && figure.seats.includes(one)) ?? figure.leader;
  const tree = view.trees[seat];
  const ranks = view.weapons.map((_, rank) => rank).slice(figure.weapon);
  const lasting = tree && view.skills[seat].learnt.some((slot) => tree.abilities[slot].kind !== "spell");
  /** A deal brings a level, and the sheet makes way for learning. */
  function act(action: Act) {
    open(null);
    return game.act(action);
  }
  const deals = hero === myHero(game) ? dealOffers({ ...game, act }, dealsOf(game)) : [];
  return (
    <Dialog title={heroName(game, hero)} wide onClose={() => open(null)}>
      <div class="st-tabs">
        {view.heroes.map((_, other) => (
          <button
            key={other}
            type="button"
            aria-label={heroName(game, other)}
            aria-pressed={other === hero}
            onClick={() => open(other)}
          >
            <HeroMedal {...likenessOf(view, other)} />
          </button>
        ))}
      </div>
      {deals.length > 0 && <div class="stack st-deals">{deals.map(({ card }) => card)}</div>}
      <div class="st-sheet">
        <div class="stack">
          {figure.seats.length > 1 && (
            <Segments
              label={say("members")}
              choices={figure.seats}
              value={seat}
              name={game.name}
              onChange={choose}
            />
          )}
          <div class="row st-sheet-head">
            <span class="member-figure">
              <HeroMedal {...likenessOf(view, hero)} />
              <Presence seat={game.seats[seat]} />
            </span>
            <div class="grow">
              <small>{say(`figure.${figure.homeland}`)}</small>
              <h3>{tree ? className(tree) : say(`land.${figure.homeland}`)}</h3>
            </div>
            <Stats game={game} hero={hero} />
          </div>
          {tree && <TreeView key={seat} tree={tree} skills={view.skills[seat]} />}
        </div>
        <div class="stack">
          <Hand cards={view.hands[hero]} />
          <Wheel weapons={view.weapons} held={figure.weapon} />
          <div>
            {ranks.map((rank) => (
              <WeaponLine key={rank} weapons={view.weapons} hero={figure} rank={rank} />
            ))}
          </div>
          {lasting && seat === game.seat && isSeated(game) && !game.result && (
            <Switch
              label={say("automatic.label")}
              help={say("automatic.help")}
              checked={view.skills[seat].automatic}
              onChange={(on) => game.signal({ type: "automatic", on })}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}
