import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { explain } from "../../connection/api";
import { losesSeat, useLinks } from "../../connection/links";
import { remember, startAtOnce, tableAt, visits } from "../../connection/visits";
import { loadGame } from "../../games/registry";
import { useSeatColours } from "../../kit/art";
import { useLoaded } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { Spinner } from "../../kit/Lazy";
import { HeldPass } from "../../kit/pass";
import { navigate } from "../../kit/route";
import { Lobby } from "../lobby/Lobby";
import { useShownAddress } from "../lobby/TableInvitation";
import { Notice } from "../Notice";
import { AtTable } from "../workshop/AtTable";
import { workshopOf } from "../workshop/connection";
import { Game } from "./Game";
import { Hosted } from "./Hosted";
import { Remembering } from "./Remembering";
import { mustAct, type Sitting } from "./tableOf";

const SEATLESS = ["server.removed", "server.wrong_token", "server.locked", "server.damaged_log"];

/** A link that carries a seat to another device has its token after the `#`, which no server sees. */
function takeSeatFromAddress(code: string) {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  remember(code, visits.peek()[code]?.game ?? "", { token });
}

function OfflineBanner({ children }: { children?: ComponentChildren }) {
  // A blink of the link is not worth a banner.
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), 600);
    return () => clearTimeout(timer);
  }, []);
  return shown ? (
    <>
      <p class="offline" role="alert">
        {t("table.offline")}
      </p>
      {children}
    </>
  ) : null;
}

interface Props {
  code: string;
  screen: boolean;
}

export default function TablePage(props: Props) {
  return (
    <Hosted code={props.code}>
      <AtCode {...props} />
    </Hosted>
  );
}

function AtCode({ code: typed, screen }: Props) {
  const code = useMemo(() => tableAt(typed), []);
  useMemo(() => takeSeatFromAddress(code), []);
  const all = useLinks(code, screen ? "screen" : "table");
  const benched = all.filter((held) => held.info.value?.bench_place != null);
  const seated = all.filter((held) => !benched.includes(held));
  const link = seated[0] ?? all[0];
  // While a newly seated link connects, keep showing what the one before knew.
  const known = useRef(link.info.value);
  known.current = link.info.value ?? known.current;
  const info = known.current;
  // After a lost connection, one of them may not have heard of a change of game yet.
  const links = [link, ...seated.slice(1).filter((held) => (held.info.value ?? info)?.game === info?.game)];
  const { value: loaded, error } = useLoaded(
    async () => info && { game: info.game, module: await loadGame(info.game) },
    [info?.game],
  );
  const module = loaded?.game === info?.game ? loaded?.module : undefined;
  useSeatColours(info?.seats.map(({ colour }) => colour) ?? []);

  useLayoutEffect(() => {
    if (info && visits.peek()[code]) remember(code, info.game, { watchCode: info.watch_code });
  }, [info?.game, link.token]);
  useShownAddress(info);
  useLayoutEffect(() => {
    const seat = startAtOnce.get(code);
    if (!info || seat === undefined) return;
    if (seat) link.send({ type: "swap", places: [0, seat] });
    link.send({ type: "start" });
  }, [info?.game]);
  if (info?.games || info?.countdown_ms) startAtOnce.delete(code);

  const refusal = link.turnedAway.value;
  // A workshop's own page says what comes next, and leads to the next seat.
  const workshop = refusal && SEATLESS.includes(refusal.key) && workshopOf(code);
  useEffect(() => {
    if (workshop) navigate(`w/${workshop}`, true);
  }, [workshop]);
  if (workshop || losesSeat(link)) return <Spinner />;
  if (refusal) return <Notice text={explain(refusal, refusal.reason)} retry />;
  if (error) return <Notice text={t("site.unreachable")} retry />;
  const banner = all.some((held) => !held.online.value) && <OfflineBanner />;
  if (!info || !module || startAtOnce.has(code)) {
    return (
      <>
        <Spinner />
        {banner && (
          <OfflineBanner>
            <a class="button way-home" href="./">
              {t("site.all_games")}
            </a>
          </OfflineBanner>
        )}
      </>
    );
  }
  const sitting: Sitting = { link, links, benched, info, module, screen };
  return (
    <div data-game={info.game}>
      {banner}
      <Remembering {...sitting} />
      <HeldPass.Provider
        value={{ place: { table: code }, token: visits.value[code]?.hostToken ?? link.token }}
      >
        {link.game.value ? <Game key={info.games} {...sitting} /> : <Lobby {...sitting} />}
      </HeldPass.Provider>
      {info.workshop && link.token && (
        <AtTable workshop={info.workshop} token={link.token} link={link} awaited={mustAct(link, module)} />
      )}
    </div>
  );
}
