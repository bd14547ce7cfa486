import { BookOpen, Menu as MenuIcon, MessageSquareText } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useTitle } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { Spinner } from "../../kit/Lazy";
import { play } from "../../kit/sound";
import { AtTable } from "../workshop/AtTable";
import { useCoach } from "./Coach";
import { Ending, headline } from "./Ending";
import { BoardInWords, Frame } from "./Frame";
import { Announcer, useUnread } from "./Journal";
import { Menu } from "./Menu";
import { Halted, ScreenInvitation, SeatNotice } from "./notices";
import { type Panel, SidePanel } from "./SidePanel";
import { CoverScreen, SeatSwitcher, useSharedDevice } from "./sharing";
import { mustAct, type Sitting, tableOf } from "./tableOf";

const roomForPanel = () => matchMedia("(min-width: 1400px)").matches;

/** Plain HTTP has no wake lock; there the screen dims as usual. */
function useAwakeScreen() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const keepAwake = () => {
      lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    keepAwake();
    document.addEventListener("visibilitychange", keepAwake);
    return () => {
      document.removeEventListener("visibilitychange", keepAwake);
      lock?.then((held) => held?.release());
    };
  }, []);
}

/** Picks the seat in view, on a device that may hold several. */
export function Game(device: Sitting) {
  const sharing = useSharedDevice(device);
  const info = sharing.link.info.value;
  useAwakeScreen();
  if (sharing.covered) return <CoverScreen {...device} sharing={sharing} />;
  if (!info || !sharing.link.game.value) return <Spinner />;
  const switcher = <SeatSwitcher {...device} sharing={sharing} />;
  return <SeatInView {...device} link={sharing.link} info={info} switcher={switcher} />;
}

function SeatInView({ switcher, ...sitting }: Sitting & { switcher: preact.ComponentChildren }) {
  const { link, info, module, screen } = sitting;
  const [panel, setPanel] = useState<Panel | null>(roomForPanel() && !screen ? "journal" : null);
  const [menuOpen, setMenuOpen] = useState(false);
  const whole = tableOf(sitting, link.game.value as NonNullable<typeof link.game.value>);
  const { table, bubble } = useCoach(module, whole, info.preset === "tutorial" && info.seat !== null);
  const unread = useUnread(link, panel === "journal");
  const title = t(`games.${info.game}.title`);
  const behind = module.isBehind?.(table);
  const result = behind ? null : table.result;
  const myTurn = mustAct(link, module) && !info.real_time && !behind;
  const hidden = !!info.halt && (info.real_time || info.halt === "host");
  useTitle(myTurn ? `${t("table.your_turn")} · ${title}` : title);
  useEffect(() => {
    if (myTurn) play("turn");
  }, [myTurn]);

  const toggle = (name: Panel) => ({
    type: "button" as const,
    class: "button quiet icon",
    "aria-expanded": panel === name,
    onClick: () => setPanel(panel === name ? null : name),
  });
  return (
    <Frame
      title={title}
      mode={table.mode}
      urgent={myTurn}
      status={result ? headline(table, result) : hidden ? t("table.paused") : module.status(table)}
      lead={
        <button
          type="button"
          class="button quiet icon"
          aria-label={t("table.menu")}
          onClick={() => setMenuOpen(true)}
        >
          <MenuIcon />
        </button>
      }
      tools={
        !screen && (
          <>
            <button {...toggle("rules")} aria-label={t("site.rules")}>
              <BookOpen />
            </button>
            <button {...toggle("journal")} aria-label={t("table.journal")}>
              <MessageSquareText />
              {unread > 0 && <span class="unread">{unread}</span>}
            </button>
          </>
        )
      }
      above={
        <>
          {switcher}
          {info.workshop && link.token && <AtTable workshop={info.workshop} token={link.token} />}
          <SeatNotice {...sitting} />
          {bubble}
        </>
      }
      below={result && <Ending {...sitting} table={table} result={result} />}
      side={
        screen ? (
          <ScreenInvitation {...sitting} table={table} />
        ) : (
          panel && <SidePanel {...sitting} table={table} panel={panel} setPanel={setPanel} />
        )
      }
    >
      {hidden ? (
        <Halted {...sitting} />
      ) : (
        <>
          <module.Board key={module.sharing === "cover" && info.seat} table={table} />
          <BoardInWords module={module} table={table} />
        </>
      )}
      <Announcer module={module} table={table} />
      {menuOpen && <Menu {...sitting} onClose={() => setMenuOpen(false)} />}
    </Frame>
  );
}
