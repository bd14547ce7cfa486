/** Abilities and deals on offer: as many in full as there is room for, and a tab for each when that is not all. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../../kit/hooks";
import { inLanguage, language } from "../../kit/i18n";
import type { Use } from "./generated";
import { type Game, offered, type Tree } from "./model";
import { Controls, Do } from "./parts";
import { AbilityCard, AbilityMedal } from "./TreeView";

export interface Offer {
  name: string;
  medal: ComponentChildren;
  /** Holds the button that takes it. */
  card: ComponentChildren;
}

/** The least room of a card, in em. A narrow one needs more lines. */
const CARD = { width: 22, height: 3.5, narrowHeight: 7.4 };

function useRoom(items: Offer[]) {
  const shelf = useRef<HTMLDivElement>(null);
  const [width, height] = useSize(shelf);
  const em = shelf.current ? Number.parseFloat(getComputedStyle(shelf.current).fontSize) : 14;
  const narrow = width < CARD.width * em;
  const columns = Math.max(1, Math.floor(width / (CARD.width * em)));
  const rowHeight = narrow ? CARD.narrowHeight : CARD.height;
  // A long text can need more than that. The shelf's own height is left out here, since the tabs change it.
  const layout = JSON.stringify([width, innerHeight, language.value, items.map(({ name }) => name)]);
  const [tight, setTight] = useState({ layout: "", rows: 0 });
  const isTight = tight.layout === layout;
  const rows = Math.max(1, Math.min(Math.floor(height / (rowHeight * em)), isTight ? tight.rows : Infinity));
  useLayoutEffect(() => {
    const cards = [...(shelf.current?.querySelectorAll(".st-offer, .st-aid") ?? [])];
    if (!height || !cards.some((card) => card.scrollHeight > card.clientHeight + 2)) return;
    if (!isTight) setTight({ layout, rows });
    else if (rows > 1) setTight({ layout, rows: rows - 1 });
  });
  return { shelf, columns, row: isTight ? "1fr" : `${rowHeight + 1.4}em`, room: columns * rows };
}

interface Props {
  items: Offer[];
  foot?: ComponentChildren;
  /** Fills a column that the cards leave mostly empty. */
  spare?: ComponentChildren;
}

export function Shelf({ items, foot, spare }: Props) {
  const { shelf, columns, row, room } = useRoom(items);
  const [chosen, choose] = useState(0);
  const first = Math.floor(Math.min(chosen, items.length - 1) / room) * room;
  const shown = items.slice(first, first + room);
  const tabs = items.length > room && (
    <div class="st-tabs" data-scrolls data-repeats>
      {items.map((item, n) => (
        <button
          key={item.name}
          type="button"
          aria-label={item.name}
          aria-pressed={shown.includes(item)}
          onClick={() => choose(n)}
        >
          {item.medal}
        </button>
      ))}
    </div>
  );
  return (
    <Controls
      foot={
        (tabs || foot) && (
          <>
            {tabs}
            {foot}
          </>
        )
      }
    >
      <div
        class="st-shelf"
        ref={shelf}
        style={{
          "--columns": Math.min(columns, shown.length),
          "--rows": Math.ceil(shown.length / columns),
          "--row": row,
        }}
      >
        {shown.map(({ name, card }) => (
          <div key={name}>{card}</div>
        ))}
        {columns === 1 && room - items.length >= 3 && spare}
      </div>
    </Controls>
  );
}

/** The abilities that actions of this type name. `several` draws one that can be used in several ways. */
export function abilityOffers(
  game: Game,
  type: "use" | "forget",
  several?: (ways: Use[], card: ComponentChildren) => ComponentChildren,
): Offer[] {
  const actions = offered(game, type);
  const tree = game.view.trees[game.seat as number] as Tree;
  return [...new Set(actions.map(({ ability }) => ability))].map((slot) => {
    const ways = actions.filter(({ ability }) => ability === slot);
    const free = game.view.prompt.free?.some((paid) => paid[0] === game.seat && paid[1] === slot);
    const card = <AbilityCard tree={tree} slot={slot} free={free} />;
    const aids = ways.filter((way): way is Use => "side" in way);
    return {
      name: inLanguage(tree.abilities[slot].name),
      medal: <AbilityMedal tree={tree} slot={slot} />,
      card:
        several && aids.length ? (
          several(aids, card)
        ) : (
          <Do game={game} action={ways[0]} look="st-offer">
            {card}
          </Do>
        ),
    };
  });
}
