/** What every screen stands on: the table layout, with the heroes and the clock. */
import { FastForward, Timer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useTick } from "../../kit/hooks";
import { Tabletop } from "../../kit/table/Tabletop";
import { Belongings, Heroes } from "./Heroes";
import { type Game, isSeated, type Shown } from "./model";
import { Controls } from "./parts";
import { say } from "./words";

function Countdown({ game, ms }: { game: Game; ms: number }) {
  useTick(500);
  const seconds = Math.max(0, Math.ceil((ms - game.elapsed()) / 1000));
  return (
    <span class={seconds <= 5 ? "st-countdown urgent" : "st-countdown"} role="timer">
      <Timer size="1.1em" /> {say("seconds", { count: seconds })}
    </span>
  );
}

interface Props {
  game: Shown;
  /** Without any, a seated player sees what they own. */
  controls?: ComponentChildren;
  children: ComponentChildren;
}

export function Stage({ game, controls, children }: Props) {
  const { left_ms } = game.view.prompt;
  const idle = (
    <Controls>
      <Belongings game={game} />
    </Controls>
  );
  return (
    <Tabletop
      class="st"
      gauge={left_ms !== null && game.mode !== "replay" && <Countdown game={game} ms={left_ms} />}
      players={<Heroes game={game} />}
      controls={isSeated(game) && (controls || idle)}
    >
      {children}
      {game.moment && game.mode === "play" && (
        <button type="button" class="button icon st-skip" aria-label={say("skip")} onClick={game.skip}>
          <FastForward />
        </button>
      )}
    </Tabletop>
  );
}
