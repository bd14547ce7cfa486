/** Everyone at the table: who leads, who means to play or discard, and what each last said. */
import { useState } from "preact/hooks";
import { Icon } from "../../../kit/art";
import { Dialog } from "../../../kit/Dialog";
import { t } from "../../../kit/i18n";
import { Presence } from "../../../kit/table/Roster";
import { CharacterFace } from "../art/faces";
import { ABILITY_ICONS, icons } from "../art/icons";
import { CardChips } from "../art/PlayingCard";
import { Portrait } from "../art/Portrait";
import type { Escape } from "../types";
import "../styles/team.css";

function Member({ table, seat, open }: { table: Escape; seat: number; open(): void }) {
  const { view } = table;
  const character = view.characters[seat];
  const [intent, phrase] = [view.intents[seat], view.challenge && view.phrases[seat]];
  const spent = view.holders[seat] === null;
  const shown = view.shown.filter((card) => card.seat === seat).map(({ card }) => card);
  const power = t(`escape.ability.${character.ability}.name`);
  return (
    <button
      type="button"
      class={`esc-member ${intent ?? ""} ${seat === table.seat ? "own" : ""}`}
      onClick={open}
    >
      <span class="esc-head">
        <Portrait of={character.portrait} />
        <Presence seat={table.seats[seat]} />
        {seat === view.leader && (
          <span class="esc-crown">
            <Icon d={icons.crown} size="80%" label={t("escape.leader")} />
          </span>
        )}
        <span class={spent ? "esc-token spent" : "esc-token"}>
          <Icon
            d={ABILITY_ICONS[character.ability]}
            size="76%"
            label={spent ? t("escape.spent", { ability: power }) : power}
          />
        </span>
      </span>
      <b class="esc-name">{table.name(seat)}</b>
      <span class="esc-intent">
        {intent ? t(`escape.intent.${intent}`) : t("escape.cards", { count: view.hand_sizes[seat] })}
      </span>
      <CardChips cards={view.hands?.[seat] ?? character.hand} />
      {(phrase || shown.length > 0) && (
        <span class="esc-bubble" key={phrase}>
          {shown.length > 0 ? <CardChips cards={shown} /> : t(`escape.phrase.${phrase}`)}
        </span>
      )}
    </button>
  );
}

function Favours({ table, seat, done }: { table: Escape; seat: number; done(): void }) {
  const favours = table.mode === "play" ? table.view.favours.filter((favour) => favour.seat === seat) : [];
  return favours.map(({ for_me }) => (
    <button
      key={for_me}
      type="button"
      class={for_me ? "button" : "button primary"}
      onClick={() => {
        table.signal({ type: "ask", seat, for_me });
        done();
      }}
    >
      {t(for_me ? "escape.do.ask_for_me" : "escape.do.ask")}
    </button>
  ));
}

export function Team({ table }: { table: Escape }) {
  const [opened, open] = useState<number | null>(null);
  const { characters, holders, hands } = table.view;
  return (
    <section class={`esc-team of-${characters.length}`} aria-label={t("escape.team")}>
      {characters.map((_, seat) => (
        <Member key={seat} table={table} seat={seat} open={() => open(seat)} />
      ))}
      {opened !== null && (
        <Dialog title={table.name(opened)} onClose={() => open(null)}>
          <CharacterFace character={characters[opened]} />
          <Favours table={table} seat={opened} done={() => open(null)} />
          <p class="soft">{t(holders[opened] === null ? "escape.sheet_spent" : "escape.sheet")}</p>
          {hands && (
            <p>
              {t("escape.holds_now")} <CardChips cards={hands[opened]} />
            </p>
          )}
        </Dialog>
      )}
    </section>
  );
}
