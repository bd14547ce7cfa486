/** What a workshop adds to the page of one of its tables. */
import { useEffect } from "preact/hooks";
import { navigate } from "../../kit/route";
import { memberships, seatedAt, useLive } from "./connection";
import { Herald } from "./Message";
import { Consent } from "./Notebook";
import { NotesButton, NotesSheet, writingOn } from "./Notes";
import type { Place } from "./types";

interface Props {
  workshop: string;
  token: string;
  /** Changes when the table hears of something that the workshop knows more about. */
  news: string;
  /** The game is waiting for this player. */
  awaited: boolean;
}

/** Keeps the participant's place up to date, and leads on to their summary at the end. */
export function AtTable({ workshop, token, news, awaited }: Props) {
  const live = useLive<Place>(workshop, "me", token, news);
  const place = live.value;
  const done = place?.ended && !writingOn.value;
  useEffect(() => {
    seatedAt.value = live;
  }, [place]);
  // A seat that came by a link makes this device a member too.
  useEffect(() => {
    if (place) memberships.value = { ...memberships.peek(), [workshop]: token };
    if (done) navigate(`w/${workshop}`, true);
  }, [!place, done]);
  useEffect(
    () => () => {
      seatedAt.value = writingOn.value = null;
    },
    [],
  );
  if (!place) return null;
  return (
    <>
      <Herald live={live} />
      <NotesSheet live={live} place={place} awaited={awaited} />
    </>
  );
}

/** Notes and consent, for a lobby or an ending. Nothing outside a workshop. */
export function BetweenGames() {
  const live = seatedAt.value;
  if (!live?.value) return null;
  return (
    <div class="stack workshop-between">
      <NotesButton />
      <Consent live={live} place={live.value} />
    </div>
  );
}
