import { BookOpen, Menu as MenuIcon, MessageSquareText } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useAwakeScreen, useMedia, useTitle } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { play } from "../../kit/sound";
import { useStandstill } from "../../kit/table/playTime";
import { StripTool } from "../../kit/table/Tabletop";
import { MessageStrip } from "../workshop/Message";
import { NotesButton } from "../workshop/Notes";
import { useCoach } from "./Coach";
import { Ending, shortHeadline } from "./Ending";
import { BoardInWords, Frame } from "./Frame";
import { useHurrying, WaitNote } from "./hurrying";
import { Announcer, useUnread } from "./Journal";
import { Menu } from "./Menu";
import { AbsenceNote, Halted, ScreenInvitation, SeatNotice } from "./notices";
import { usePuzzle } from "./puzzling";
import { ChatSheet, type Panel, RulesSheet, SidePanel } from "./SidePanel";
import { DeviceNote, HandOver, useSharedDevice } from "./sharing";
import { mustAct, type Sitting } from "./tableOf";
import { TakeBackButton, WishNote } from "./takingBack";

/** Where a column of its own takes nothing from the board. */
const ROOM_FOR_PANEL = "(min-width: 1200px) and (min-aspect-ratio: 8/5)";

export function Game(device: Sitting) {
  const { link, table: own, turns } = useSharedDevice(device);
  const sitting = { ...device, link, info: link.info.value ?? device.info };
  const { info, module, screen } = sitting;
  const roomy = useMedia(ROOM_FOR_PANEL) && !screen;
  const [panel, setPanel] = useState<Panel | null>(roomy && innerWidth >= 1600 ? "journal" : null);
  const [menuOpen, setMenuOpen] = useState(false);
  const { tools: puzzleTools, guided } = usePuzzle(sitting);
  const { table, note: lesson, prompt } = useCoach(sitting, guided ? { ...own, guided } : own);
  const unread = useUnread(link, panel === "journal");
  const title = t(`games.${info.game}.title`);
  const behind = module.isBehind?.(table);
  const result = behind ? null : table.result;
  const myTurn = mustAct(link, module) && !info.real_time && !behind;
  // The sand will be given back, so a page that is offline must not show the board to plan on.
  const cutOff = info.real_time && !link.online.value && !table.result;
  const hidden = cutOff || (!!info.halt && (info.real_time || info.halt === "host"));
  useHurrying(sitting);
  useEffect(() => {
    if (info.real_time) for (const held of device.links) held.hasBoard();
  }, [device.links.map((held) => held.online.value).join()]);
  useAwakeScreen();
  useStandstill(hidden);
  useTitle(myTurn ? `${t("table.your_turn")} · ${title}` : title);
  useEffect(() => {
    if (myTurn) play("turn");
  }, [myTurn, link]);
  // A column that no longer fits must not turn into a sheet over the controls.
  useEffect(() => setPanel((open) => (roomy ? open : null)), [roomy]);
  // Nor may the chat of a pause still cover them when the sand runs again.
  const countsDown = info.halt === "resuming" && info.countdown_ms !== null;
  useEffect(() => {
    if (countsDown && !roomy) setPanel(null);
  }, [countsDown]);

  function status() {
    if (result) return shortHeadline(module, table, result);
    if (hidden) return t("table.paused");
    if (!turns && info.seat !== null && info.seats[info.seat].bot) return t("table.bot_stands_in");
    if (prompt) return prompt;
    return turns?.asking ? t("table.pass_to", { name: table.name(info.seat ?? 0) }) : module.status(table);
  }
  const toggle = (name: Panel) => ({
    type: "button" as const,
    class: "button quiet icon",
    "aria-expanded": panel === name,
    onClick: () => setPanel(panel === name ? null : name),
  });
  const panelProps = { ...sitting, table, setPanel };
  return (
    <Frame
      title={title}
      mode={table.mode}
      urgent={myTurn}
      status={status()}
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
        <>
          <NotesButton icon />
          <button {...toggle("rules")} class="button quiet icon rules-tool" aria-label={t("site.rules")}>
            <BookOpen />
          </button>
          {!screen && (
            <button {...toggle("journal")} aria-label={t("table.journal")}>
              <MessageSquareText />
              {unread > 0 && <span class="unread">{unread}</span>}
            </button>
          )}
        </>
      }
      notes={
        <>
          <WishNote {...sitting} />
          <MessageStrip />
          <SeatNotice {...sitting} />
          {lesson}
          {!table.result && !hidden && <AbsenceNote {...sitting} />}
          {!table.result && !hidden && <WaitNote {...sitting} />}
          {turns && !table.result && !hidden && <DeviceNote {...sitting} table={table} turns={turns} />}
          {result && <Ending {...sitting} table={table} result={result} />}
        </>
      }
      side={
        screen ? (
          <ScreenInvitation {...sitting} table={table} />
        ) : (
          roomy && panel && <SidePanel {...panelProps} panel={panel} />
        )
      }
    >
      {hidden ? (
        <Halted {...sitting} onChat={panel === "journal" ? undefined : () => setPanel("journal")} />
      ) : (
        <>
          <StripTool.Provider
            value={
              <>
                <TakeBackButton {...sitting} />
                {puzzleTools}
              </>
            }
          >
            {/* After a take-back, nothing that was being planned or animated holds. */}
            <module.Board key={`${turns && info.seat} ${info.take_backs}`} table={table} />
          </StripTool.Provider>
          <BoardInWords module={module} table={table} />
          {turns?.asking && <HandOver key={info.seat} module={module} table={table} turns={turns} />}
        </>
      )}
      {!roomy && panel === "journal" && <ChatSheet {...panelProps} />}
      {!roomy && panel === "rules" && <RulesSheet {...panelProps} />}
      <Announcer module={module} table={table} />
      {menuOpen && <Menu {...sitting} onRules={() => setPanel("rules")} onClose={() => setMenuOpen(false)} />}
    </Frame>
  );
}
