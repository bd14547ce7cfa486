/** Drawing a monster or a map. The canvas has the whole board. */
import { Ellipsis } from "lucide-preact";
import { useState } from "preact/hooks";
import { isSeated } from "../model";
import { Controls, Opener, Scroller } from "../parts";
import { Stage } from "../Stage";
import { say } from "../words";
import { Canvas, FIRST_PEN, Inks, Nib } from "./Canvas";
import { Compass, Family, Guesses, Route, SayForm } from "./Guessing";
import { adviceOf, Performance } from "./Party";
import { Heading, type QuestProps, WaysOut } from "./parts";
import { QuestSecret } from "./QuestSecret";

/** All but the drawing: beside it where there is room, and otherwise a tap away. */
function Progress({ game, quest }: QuestProps<"map" | "draw_monster">) {
  return (
    <>
      <Heading quest={quest} />
      {quest.kind === "map" && <Route game={game} found={quest.found} legs={quest.legs} />}
      <Guesses game={game} quest={quest} />
      {game.seat === quest.seat && (
        <div class="row st-ways-out">
          <WaysOut game={game} quest={quest} />
        </div>
      )}
    </>
  );
}

export function Drawing({ game, quest }: QuestProps<"map" | "draw_monster">) {
  const [pen, setPen] = useState(FIRST_PEN);
  // A record keeps no strokes, and a judge needs the room for the guesses.
  if (game.mode === "replay" || game.view.prompt.name === "judge")
    return <Performance game={game} quest={quest} />;
  const both = { game, quest };
  const draws = game.seat === quest.seat && isSeated(game);
  const leg = quest.kind === "map" ? quest.found.length : null;
  const more = (
    <Opener
      title={say("party.more")}
      look="button icon st-tight"
      face={
        <>
          <Ellipsis />
          <span class="sr-only">{say("party.more")}</span>
          {quest.guesses.length > 0 && <b class="st-badge">{quest.guesses.length}</b>}
        </>
      }
    >
      <Progress {...both} />
    </Opener>
  );
  const clue =
    quest.kind !== "map" ? (
      <Family quest={quest} />
    ) : (
      <p class="st-clue">
        {say(
          !quest.at_waypoint ? "map.which_way" : leg === quest.legs - 1 ? "map.which_aim" : "map.which_place",
          {
            leg: quest.found.length + 1,
            legs: quest.legs,
          },
        )}
      </p>
    );
  const foot = draws ? (
    <>
      <Nib pen={pen} setPen={setPen} />
      {quest.secret ? <QuestSecret {...both} /> : <p class="st-clue">{adviceOf(game)}</p>}
      {more}
    </>
  ) : (
    <>
      {clue}
      <WaysOut {...both} />
      {more}
    </>
  );
  const controls = (
    <Controls foot={foot}>
      <Scroller look="st-roomy">
        <Progress {...both} />
      </Scroller>
      {draws && <Inks game={game} pen={pen} setPen={setPen} />}
      <SayForm key={leg} game={game} label={say(leg === null ? "party.which_monster" : "map.which")} />
      <Compass game={game} />
    </Controls>
  );
  return (
    <Stage game={game} controls={controls}>
      <div class="st-studio">
        <Canvas game={game} pen={draws ? pen : null} />
        {!isSeated(game) && (
          <Scroller>
            <Progress {...both} />
            {clue}
          </Scroller>
        )}
      </div>
    </Stage>
  );
}
