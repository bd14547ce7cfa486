/** What a workshop adds to the page of one of its tables. */
import { useEffect } from "preact/hooks";
import type { Link } from "../../connection/link";
import { navigate } from "../../kit/route";
import { memberships, seatedAt, useLive } from "./connection";
import { Herald } from "./Message";
import { Consent } from "./Notebook";
import { NotesButton, NotesSheet, writingOn } from "./Notes";
import type { Place } from "./types";

const AT_REST_MS = 20_000;

interface Props {
  workshop: string;
  token: string;
  link: Link;
  /** The game is waiting for this player. */
  awaited: boolean;
}

/** Keeps the participant's place up to date, and leads on to their summary at the end. */
export function AtTable({ workshop, token, link, awaited }: Props) {
  // The table describes itself anew whenever the workshop has something to say.
  const news = [link.info.value, link.game.value?.view.discussions];
  const live = useLive<Place>(workshop, "me", token, () => AT_REST_MS, news);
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
