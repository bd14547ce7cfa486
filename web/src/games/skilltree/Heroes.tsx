/** Each figure at a glance, and its whole sheet. */
import { useState } from "preact/hooks";
import { seatColour } from "../../kit/art";
import { Segments, Switch } from "../../kit/controls";
import { inLanguage } from "../../kit/i18n";
import type { Card, Game, Shown } from "./model";
import { Amount, CardMedal, HeroMedal, Medal, Picture, pathOf, symbolOf } from "./pictures";
import { colourOf, TreeView } from "./TreeView";
import { WeaponLine, Wheel } from "./Wheel";
import { className, gains, heroName, say } from "./words";

export function Heroes({ game, open }: { game: Shown; open(hero: number): void }) {
  const { view, moment } = game;
  return (
    <div class="st-heroes" style={{ "--figures": view.heroes.length }}>
      {view.heroes.map((hero, index) => {
        const news = moment?.values.hero === index ? moment : null;
        const awaited = !moment && hero.seats.some((seat) => view.prompt.waiting.includes(seat));
        const monsters = view.hands[index].filter((card) => card.picture !== undefined).length;
        return (
          <button
            key={index}
            type="button"
            class={view.turn?.hero === index ? "st-hero active" : "st-hero"}
            style={{ "--hero": seatColour(index) }}
            onClick={() => open(index)}
          >
            <span class="st-portrait">
              <HeroMedal hero={index} homeland={hero.homeland} />
              <b key={hero.level} class={hero.level >= view.win_level ? "st-level crowned" : "st-level"}>
                <span class="sr-only">{say("level", { level: "" })}</span>
                {hero.level}
              </b>
            </span>
            <span class="st-hero-text">
              <span class={hero.seats.length > 1 ? "st-hero-name team" : "st-hero-name"}>
                <b>{hero.seats.map(game.name).join(", ")}</b>{" "}
                <small>{hero.class && className(hero.class)}</small>
              </span>
              <span class="st-stats">
                <Amount of="lp" value={hero.lp} label={say("lp")} />
                <Amount
                  of="mp"
                  value={hero.max_mp < 10 ? `${hero.mp}/${hero.max_mp}` : hero.mp}
                  label={say("mp")}
                />
                <Amount of="gold" value={hero.gold} label={say("gold")} />
                <span class="st-extras">
                  <Picture name={view.weapons[hero.weapon].picture} size="1.2em" />
                  {monsters > 0 && (
                    <>
                      <Picture name="daemon-skull" size="1.1em" />
                      {monsters}
                    </>
                  )}
                </span>
              </span>
              <span class="st-progress" style={{ "--part": Math.min(1, hero.level / view.win_level) }} />
            </span>
            {awaited && <span class="st-awaited" role="img" aria-label={say("awaited")} />}
            {news?.key === "restored" && <span class="st-float">{gains(news.values)}</span>}
            {news?.key === "hurt" && (
              <span class="st-float bad">{say("loss", { count: news.values.lp })}</span>
            )}
          </button>
        );
      })}
    </div>
  );
}

export function Symbols({ card }: { card: Card }) {
  if (!card.symbol || card.picture === undefined) return null;
  return (
    <span class="st-symbols" role="img" aria-label={say(`symbol.${card.symbol}`)}>
      <Picture name={symbolOf(card)[0]} size="1.1em" />
      {card.double && <Picture name={symbolOf(card)[0]} size="1.1em" />}
    </span>
  );
}

export function Hand({ cards }: { cards: Card[] }) {
  if (!cards.length) return <p class="soft">{say("no_cards")}</p>;
  return (
    <ul class="plain-list st-hand">
      {cards.map((card, n) => (
        <li key={n}>
          <CardMedal card={card} /> {inLanguage(card.name)} <Symbols card={card} />
          {card.gold !== undefined && <Amount of="gold" value={card.gold} label={say("gold")} />}
        </li>
      ))}
    </ul>
  );
}

/** One's own abilities and cards at a glance. */
export function Belongings({ game, hero, open }: { game: Game; hero: number; open(): void }) {
  const { trees, skills, hands } = game.view;
  const tree = trees[game.seat as number];
  const { learnt, cooldowns } = skills[game.seat as number];
  if (!tree || !learnt.length) return null;
  return (
    <div class="st-belongings">
      <button type="button" class="button st-open-sheet" onClick={open}>
        <span class="st-known">
          {learnt.map((slot) => (
            <span key={slot} class={cooldowns[slot] ? "cooling" : undefined} aria-hidden="true">
              <Medal d={pathOf(tree.abilities[slot].picture)} colour={colourOf(tree, slot)} />
              {cooldowns[slot] > 0 && <b class="st-badge">{cooldowns[slot]}</b>}
            </span>
          ))}
        </span>
        {say("my_sheet")}
      </button>
      {hands[hero].length > 0 && <Hand cards={hands[hero]} />}
    </div>
  );
}

/** With `brief`, it shows only the weapon in hand and the next, and fits beside the board. */
export function Sheet({ game, hero, brief }: { game: Game; hero: number; brief?: boolean }) {
  const { view } = game;
  const figure = view.heroes[hero];
  const [chosen, choose] = useState<number | null>(null);
  const seat = [chosen, game.seat].find((one) => one !== null && figure.seats.includes(one)) ?? figure.leader;
  const tree = view.trees[seat];
  const ranks = view.weapons
    .map((_, rank) => rank)
    .slice(figure.weapon, brief ? figure.weapon + 2 : undefined);
  const lasting = tree && view.skills[seat].learnt.some((slot) => tree.abilities[slot].kind !== "spell");
  return (
    <div class={brief ? "st-sheet brief" : "st-sheet"}>
      <div class="st-sheet-tree">
        {brief && (
          <h2>
            {tree ? className(tree.class) : ""} <small class="soft">{heroName(game, hero)}</small>
          </h2>
        )}
        {figure.seats.length > 1 && (
          <Segments
            label={say("members")}
            choices={figure.seats}
            value={seat}
            name={game.name}
            onChange={choose}
          />
        )}
        {tree && <TreeView key={seat} tree={tree} skills={view.skills[seat]} />}
      </div>
      <div class="stack">
        <div class="st-armoury">
          <Wheel weapons={view.weapons} held={figure.weapon} />
          <div>
            {ranks.map((rank) => (
              <WeaponLine key={rank} weapons={view.weapons} hero={figure} rank={rank} />
            ))}
          </div>
        </div>
        {!brief && <Hand cards={view.hands[hero]} />}
        {!brief && lasting && seat === game.seat && game.mode === "play" && !game.result && (
          <Switch
            label={say("automatic.label")}
            help={say("automatic.help")}
            checked={view.skills[seat].automatic}
            onChange={(on) => game.signal({ type: "automatic", on })}
          />
        )}
      </div>
    </div>
  );
}
