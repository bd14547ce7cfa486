/** The printed side of tiles and cards, for the board, the rules and the preview of a pack. */
import { Check, FastForward, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Icon } from "../../../kit/art";
import { inLanguage, listOf, t } from "../../../kit/i18n";
import type { Challenge, Character, ChitChat, Discussed, Fate, Tile } from "../types";
import { ABILITY_ICONS, icons, TILE_ICONS } from "./icons";
import { CardChips } from "./PlayingCard";
import { Portrait } from "./Portrait";
import "../styles/faces.css";

const FATES = { met: Check, failed: X, timed_out: X, skipped: FastForward };

/** Without a `tile` it lies face down. */
export function TileFace({ tile, fate }: { tile?: Tile | null; fate?: Fate | null }) {
  const Mark = fate && FATES[fate];
  const label = t(`escape.tile.${tile ?? "unknown"}`) + (fate ? `, ${t(`escape.fate.${fate}`)}` : "");
  return (
    <span class={`esc-tile ${tile ?? "unknown"} ${fate ?? ""}`} role="img" aria-label={label} title={label}>
      <Icon d={tile ? TILE_ICONS[tile] : icons.maze} size="74%" />
      {Mark && <Mark class="esc-fate" strokeWidth={4} />}
    </span>
  );
}

export function ChallengeFace({ challenge, tile = "chamber" }: { challenge: Challenge; tile?: Tile | null }) {
  return (
    <div class="esc-face esc-challenge">
      <TileFace tile={tile ?? "chamber"} />
      <div>
        <p class="esc-kicker">{inLanguage(challenge.title)}</p>
        <h2>{inLanguage(challenge.rule)}</h2>
      </div>
    </div>
  );
}

export function CharacterFace({
  character,
  children,
}: {
  character: Character;
  children?: ComponentChildren;
}) {
  return (
    <div class="esc-face esc-character">
      <Portrait of={character.portrait} />
      <div>
        {children}
        <h2>{inLanguage(character.name)}</h2>
        {character.motto && <p class="esc-motto">{inLanguage(character.motto)}</p>}
      </div>
      <CardChips cards={character.hand} />
      <p class="esc-power">
        <Icon d={ABILITY_ICONS[character.ability]} size="2em" />
        <span>
          <b>{t(`escape.ability.${character.ability}.name`)}.</b>{" "}
          {t(`escape.ability.${character.ability}.text`)}
        </span>
      </p>
    </div>
  );
}

export function DiscussionFace({ card }: { card: Discussed }) {
  return (
    <div class="esc-face esc-small-talk">
      <h2>{inLanguage(card.title)}</h2>
      <p>{inLanguage(card.situation)}</p>
      <ol>
        {card.questions.map((question, place) => (
          <li key={place}>{inLanguage(question)}</li>
        ))}
      </ol>
    </div>
  );
}

export function PackCard({ kind, card }: { kind: string; card: unknown }) {
  if (kind === "discussion") return <DiscussionFace card={card as Discussed} />;
  if (kind === "challenge") return <ChallengeFace challenge={card as Challenge} />;
  if (kind === "character") return <CharacterFace character={card as Character} />;
  const { prompt, characters } = card as ChitChat;
  return (
    <div class="esc-face esc-challenge">
      <TileFace tile="empty" />
      <div>
        <p class="esc-kicker">
          {characters.length ? listOf(characters.map(inLanguage)) : t("escape.everyone")}
        </p>
        <h2>{inLanguage(prompt)}</h2>
      </div>
    </div>
  );
}
