/** The players as a strip. Each shows as much as fits, and a tap opens them all in full. */
import { Bot, WifiOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SeatInfo } from "../../connection/messages";
import { Dialog } from "../Dialog";
import { t } from "../i18n";
import "./roster.css";

export interface Member {
  name: string;
  /** Who sits there, to mark someone who is offline or whom a bot plays for. */
  seat?: SeatInfo;
  /** An SVG that scales to its box. */
  figure: ComponentChildren;
  /** The table is waiting for them. */
  active?: boolean;
  /** A few characters, such as `2/6`. */
  brief?: ComponentChildren;
  /** Shown in the sheet, and in place of `brief` where there is room. */
  facts?: ComponentChildren;
}

/** A mark for a person who is offline, or whom a bot plays for. */
export function Presence({ seat }: { seat?: SeatInfo }) {
  if (seat?.name == null || (seat.online && !seat.bot)) return null;
  const [Mark, label] = seat.bot ? [Bot, t("table.bot_stands_in")] : [WifiOff, t("lobby.offline")];
  return <Mark class="presence" role="img" aria-label={label} />;
}

export function Members({ members }: { members: Member[] }) {
  return (
    <ul class="plain-list members" data-many={members.length > 4 || undefined}>
      {members.map(({ name, seat, figure, active, brief, facts }, index) => (
        <li key={index} aria-current={!!active}>
          <div class="member">
            <span class="member-figure">
              {figure}
              <Presence seat={seat} />
            </span>
            <b class="member-name">{name}</b>
            <span class="member-brief">{brief}</span>
            {facts && <div class="member-facts">{facts}</div>}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** A tap calls `onOpen`, or without it opens a sheet of the members. */
export function Roster({ members, onOpen }: { members: Member[]; onOpen?(): void }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <div class="roster">
        <Members members={members} />
        <button type="button" aria-label={t("lobby.players")} onClick={onOpen ?? (() => setOpen(true))} />
      </div>
      {open && (
        <Dialog title={t("lobby.players")} onClose={() => setOpen(false)}>
          <Members members={members} />
        </Dialog>
      )}
    </>
  );
}
