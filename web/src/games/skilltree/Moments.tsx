/** Short scenes: a chest, the castle, a death, a card that is given. */
import type { ComponentChildren } from "preact";
import { inLanguage } from "../../kit/i18n";
import { type Happening, offers, type Shown, type Tree } from "./model";
import { narrate } from "./narration";
import { Do, Scene } from "./parts";
import { CardMedal, FINDS, HeroMedal, icons, Medal } from "./pictures";
import { AbilityCard } from "./TreeView";
import { heroName, say } from "./words";

const [HOURGLASS, CURSE] = [3, 4];

interface BannerProps {
  picture: ComponentChildren;
  title: string;
  text?: string | null;
  children?: ComponentChildren;
}

export function Banner({ picture, title, text, children }: BannerProps) {
  return (
    <Scene name="banner" label={title}>
      <div class="st-rays">{picture}</div>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </Scene>
  );
}

export function ChestScene({
  game,
  hero,
  face,
  spared,
}: {
  game: Shown;
  hero: number;
  face: number;
  spared?: boolean;
}) {
  const { view } = game;
  const forgettable = offers(game, "forget");
  return (
    <Banner
      picture={
        <>
          <Medal d={icons["open-treasure-chest"]} colour="#1d7d5c" />
          <Medal d={icons[FINDS[face - 1]]} colour={face === CURSE ? "#41365c" : "#9a6a00"} />
        </>
      }
      title={say(`chest.${face}.name`)}
      text={`${say("chest.of", { name: heroName(game, hero) })} ${say(spared ? "chest.spared" : `chest.${face}.effect`)}`}
    >
      <div class="row centred">
        {offers(game, "choose").map((action) => (
          <Do key={action.option} game={game} action={action} look="primary">
            {action.option === "half_price"
              ? say("chest.half_price")
              : say(`gain.${action.option}`, { count: face === HOURGLASS ? 3 : 2 })}
          </Do>
        ))}
        {offers(game, "target").map((action) => (
          <Do key={action.hero} game={game} action={action}>
            <HeroMedal hero={action.hero as number} homeland={view.heroes[action.hero as number].homeland} />
            {say("chest.strike", { name: heroName(game, action.hero as number) })}
          </Do>
        ))}
      </div>
      {forgettable.length > 0 && (
        <>
          <p class="soft">{say("chest.move")}</p>
          <div class="st-uses">
            {forgettable.map((action) => (
              <Do key={action.ability} game={game} action={action} look="st-use">
                <AbilityCard tree={view.trees[game.seat as number] as Tree} slot={action.ability as number} />
              </Do>
            ))}
          </div>
        </>
      )}
    </Banner>
  );
}

export function bannerOf(game: Shown, moment: Happening) {
  const { key, values } = moment;
  const text = ["castle", "died", "card_given", "no_quest"].includes(key) && narrate(moment, game);
  if (key === "chest") return <ChestScene game={game} {...values} />;
  if (key === "card_given" && text)
    return (
      <Banner picture={<CardMedal card={values.card} />} title={inLanguage(values.card.name)} text={text} />
    );
  if (text) {
    const icon = { castle: "castle", died: "tombstone" }[key] ?? "scroll-unfurled";
    return (
      <Banner picture={<Medal d={icons[icon]} colour="#5c5148" />} title={say(`banner.${key}`)} text={text} />
    );
  }
  if (key !== "used" || game.view.fight) return null;
  return (
    <Scene name="banner" label={game.name(values.seat)}>
      <h2>{game.name(values.seat)}</h2>
      <AbilityCard tree={game.view.trees[values.seat] as Tree} slot={values.ability} />
    </Scene>
  );
}
