/** The one layout of every game: the board gets its room first, and the rest shares what is left. */
import { type ComponentChildren, createContext, type Ref } from "preact";
import { useContext } from "preact/hooks";
import { News } from "./news";
import "./tabletop.css";

/** What the page adds to the end of every game's strip of players. */
export const StripTool = createContext<ComponentChildren>(null);

interface Props {
  /** The game's own class. This element has no box, so use it for inherited values and as a selector. */
  class?: string;
  elementRef?: Ref<HTMLDivElement>;
  /** A `square` board leaves the room that it cannot use to the controls. A `free` one takes it. */
  shape?: "square" | "free";
  /** What must stay in view beside the players, such as a clock. */
  gauge?: ComponentChildren;
  /** The strip of players, which news may cover for a moment. */
  players?: ComponentChildren;
  /** What the player can do now. Without any, the board has the whole table. */
  controls?: ComponentChildren;
  children: ComponentChildren;
}

export function Tabletop({ shape = "square", gauge, players, controls, children, ...root }: Props) {
  return (
    <div class={`tabletop ${root.class ?? ""}`} ref={root.elementRef}>
      <div class="table-strip">
        {gauge}
        <div class="table-players">
          {players}
          <News />
        </div>
        {useContext(StripTool)}
      </div>
      <div class="table-board" data-board={shape}>
        {children}
      </div>
      {controls && <div class="table-controls">{controls}</div>}
    </div>
  );
}
