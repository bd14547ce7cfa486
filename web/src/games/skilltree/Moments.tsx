/** Short scenes over the map: a chest, the castle, a death, a card that is drawn or given. */

import type { ComponentChildren } from "preact";
import { inLanguage } from "../../kit/i18n";
import { HeroMedal, StandingHero } from "./art/Figure";
import { CardMedal } from "./art/Monster";
import { type Choose, CURSE, MARKERS } from "./generated";
import { type Game, likenessOf, offered, type Shown, type Tree } from "./model";
import { narrate } from "./narration";
import { Controls, Do, Gives } from "./parts";
import { FINDS, icons, Medal } from "./pictures";
import { abilityOffers, Shelf } from "./Shelf";
import { AbilityCard } from "./TreeView";
import { heroName, say } from "./words";

interface BannerProps {
  picture?: ComponentChildren;
  title: string;
  text?: string | null;
  children?: ComponentChildren;
}

export function Banner({ picture, title, text, children }: BannerProps) {
  return (
    <section class="st-banner" aria-label={title}>
      {picture && <div class="st-rays">{picture}</div>}
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </section>
  );
}

function Chest({ game, hero, face, spared }: { game: Shown; hero: number; face: number; spared?: boolean }) {
  return (
    <Banner
      picture={
        <>
          <Medal d={icons["open-treasure-chest"]} colour={MARKERS.chest[1]} />
          <Medal d={icons[FINDS[face - 1]]} colour={face === CURSE ? "#41365c" : "#9a6a00"} />
        </>
      }
      title={say(`chest.${face}.name`)}
      text={`${say("chest.of", { name: heroName(game, hero) })} ${say(spared ? "chest.spared" : `chest.${face}.effect`)}`}
    >
      {offered(game, "forget").length > 0 && <p class="soft">{say("chest.move")}</p>}
    </Banner>
  );
}

export function ChestChoices({ game }: { game: Game }) {
  const { amounts = {} } = game.view.prompt;
  const gift = ({ option }: Choose) =>
    option === "half_price" ? say("chest.half_price") : say(`gain.${option}`, { count: amounts[option] });
  const gifts = offered(game, "choose").map((action) => (
    <Do key={action.option} game={game} action={action} look="primary grow">
      {gift(action)}
    </Do>
  ));
  const movable = abilityOffers(game, "forget");
  if (movable.length) return <Shelf items={movable} foot={gifts} />;
  const victims = offered(game, "target");
  return (
    <Controls foot={victims.length > 0 && gifts}>
      <div class="st-choices st-in-a-row">
        {!victims.length && gifts}
        {victims.map((action) => {
          const name = heroName(game, action.hero);
          const loss = say("loss", { count: amounts.harm });
          return (
            <Do key={action.hero} game={game} action={action}>
              <HeroMedal {...likenessOf(game.view, action.hero)} />
              <Gives what={<span class="st-name">{name}</span>}>{loss}</Gives>
            </Do>
          );
        })}
      </div>
    </Controls>
  );
}

export function bannerOf(game: Shown) {
  const { moment, view } = game;
  if (!moment) return view.chest && <Chest game={game} {...view.chest} />;
  if (moment.key === "tumbled") return null;
  const { key, values } = moment;
  const told = (picture: ComponentChildren, title = say(`banner.${key}`)) => (
    <Banner picture={picture} title={title} text={narrate(moment, game)} />
  );
  switch (key) {
    case "chest":
      return <Chest game={game} {...values} />;
    case "quest":
      return (
        <Banner
          picture={<CardMedal card={values.card} />}
          title={inLanguage(values.card.name)}
          text={inLanguage(values.card.story)}
        />
      );
    case "card_given":
      return told(<CardMedal card={values.card} />, inLanguage(values.card.name));
    case "castle":
      return told(<StandingHero {...likenessOf(view, values.hero)} />);
    case "died":
      return told(<Medal d={icons.tombstone} colour="#5c5148" />);
    case "no_quest":
      return told(<Medal d={icons["scroll-unfurled"]} colour="#5c5148" />);
    case "used":
      return (
        <Banner title={game.name(values.seat)}>
          <AbilityCard tree={view.trees[values.seat] as Tree} slot={values.ability} />
        </Banner>
      );
    default:
      return null;
  }
}
