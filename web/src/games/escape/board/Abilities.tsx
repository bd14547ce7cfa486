/** A button for each ability on offer, and the choices that using or lending it asks for. */
import { useState } from "preact/hooks";
import { Icon } from "../../../kit/art";
import { Segments } from "../../../kit/controls";
import { Dialog } from "../../../kit/Dialog";
import { t } from "../../../kit/i18n";
import { ABILITY_ICONS } from "../art/icons";
import { PlayingCard } from "../art/PlayingCard";
import type { PlayTwo, Swap } from "../generated";
import { type Ability, type Act, type Escape, offered } from "../types";

/** All that an ability may ask for. */
type Details = Partial<Omit<Swap, "type"> & Omit<PlayTwo, "type">>;

const IN_A_CHALLENGE: Ability[] = ["play_two", "take_back", "extra_time", "redraw", "show", "swap"];
const distinct = <T,>(values: (T | undefined)[]) =>
  [...new Set(values)].filter((value) => value !== undefined);

function Choices({ table, ability, close }: { table: Escape; ability: Ability; close(): void }) {
  const actions: (Act & Details)[] = offered(table, ability);
  const { hand, characters } = table.view;
  const needed = actions[0].cards?.length ?? (actions[0].card ? 1 : 0);
  const [seats, takes] = [
    distinct(actions.map(({ seat }) => seat)),
    distinct(actions.map(({ take }) => take)),
  ];
  const [places, setPlaces] = useState<number[]>([]);
  const [seat, setSeat] = useState(seats[0]);
  const [take, setTake] = useState(takes[0]);
  const cards = hand.filter((_, place) => places.includes(place)).join();
  const chosen = actions.find(
    (action) =>
      action.seat === seat && action.take === take && String(action.cards ?? action.card ?? "") === cards,
  );
  const loans = characters[table.seat ?? 0].ability === ability ? offered(table, "lend") : [];
  const toggle = (place: number) =>
    setPlaces(
      places.includes(place) ? places.filter((other) => other !== place) : [...places, place].slice(-needed),
    );
  function use(action: Act) {
    table.act(action);
    close();
  }
  return (
    <Dialog title={t(`escape.ability.${ability}.name`)} onClose={close}>
      <p>{t(`escape.ability.${ability}.text`)}</p>
      {needed > 0 && (
        <div class="esc-hand flat">
          {hand.map((card, place) => (
            <button
              key={place}
              type="button"
              aria-pressed={places.includes(place)}
              onClick={() => toggle(place)}
            >
              <PlayingCard card={card} />
            </button>
          ))}
        </div>
      )}
      {seats.length > 0 && (
        <Segments
          label={t("escape.team")}
          choices={seats}
          value={seat}
          name={table.name}
          onChange={setSeat}
        />
      )}
      {takes.length > 0 && (
        <Segments
          label={t("escape.take.label")}
          choices={takes}
          value={take}
          name={(choice) => t(`escape.take.${choice}`)}
          onChange={setTake}
        />
      )}
      <button type="button" class="button primary" disabled={!chosen} onClick={() => chosen && use(chosen)}>
        {t("escape.do.use")}
      </button>
      {loans.length > 0 && (
        <>
          <p class="soft">{t("escape.do.lend")}</p>
          <div class="row">
            {loans.map((loan) => (
              <button key={loan.seat} type="button" class="button" onClick={() => use(loan)}>
                {table.name(loan.seat ?? 0)}
              </button>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}

export function Abilities({ table }: { table: Escape }) {
  const [opened, open] = useState<Ability | null>(null);
  const abilities = IN_A_CHALLENGE.filter((ability) => offered(table, ability).length > 0);
  return (
    <>
      {abilities.map((ability) => (
        <button key={ability} type="button" class="button esc-ability" onClick={() => open(ability)}>
          <Icon d={ABILITY_ICONS[ability]} size="1.4em" />{" "}
          <span class="esc-ability-name">{t(`escape.ability.${ability}.name`)}</span>
        </button>
      ))}
      {opened && abilities.includes(opened) && (
        <Choices table={table} ability={opened} close={() => open(null)} />
      )}
    </>
  );
}
