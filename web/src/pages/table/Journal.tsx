/** What has happened and what was said. */

import { SendHorizontal } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../../connection/link";
import type { ChatLine, GameEvent, Outgoing } from "../../connection/messages";
import type { GameModule, Table } from "../../games/types";
import { SeatBadge } from "../../kit/art";
import { t } from "../../kit/i18n";
import { isolated } from "../../kit/names";
import { play } from "../../kit/sound";
import { toast } from "../../kit/toast";

const speaker = (line: ChatLine) => isolated(line.name) || t("table.spectator");

export function Journal({ link, narrate }: { link: Link; narrate?(event: GameEvent): string | null }) {
  const list = useRef<HTMLOListElement>(null);
  const entries = link.journal.value;
  const atEnd =
    !list.current || list.current.scrollHeight - list.current.scrollTop - list.current.clientHeight < 60;
  useLayoutEffect(() => {
    if (atEnd) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [entries]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol class="plain-list journal" ref={list} tabIndex={0} aria-label={t("table.journal")}>
      {entries.map((entry) => {
        if ("notice" in entry) return <li key={entry.id}>{entry.notice}</li>;
        if ("event" in entry) {
          const text = narrate?.(entry.event);
          return text ? <li key={entry.id}>{text}</li> : null;
        }
        return (
          <li key={entry.id} class="said">
            {entry.line.seat !== null && <SeatBadge seat={entry.line.seat} size={20} />}
            <p>
              <b>{speaker(entry.line)}</b> <bdi>{entry.line.text}</bdi>
            </p>
          </li>
        );
      })}
    </ol>
  );
}

interface ChatProps {
  link: Link;
  narrate?(event: GameEvent): string | null;
  /** The key of the reason why chat is closed. */
  silence?: string | null;
}

export function Chat({ link, narrate, silence }: ChatProps) {
  const [text, setText] = useState("");
  function send(event: Event) {
    event.preventDefault();
    if (!text.trim() || !link.send({ type: "chat", text })) return;
    setText("");
    // A line that is refused comes back, to be changed or sent later.
    const listen = (message: Outgoing) => {
      if (message.type === "refused" && message.id === null) setText((typed) => typed || text);
      else if (message.type !== "chat" || message.text !== text) return;
      link.listeners.delete(listen);
    };
    link.listeners.add(listen);
  }
  return (
    <>
      <Journal link={link} narrate={narrate} />
      <form class="row" onSubmit={send}>
        <input
          class="field grow"
          maxLength={500}
          autocomplete="off"
          enterkeyhint="send"
          aria-label={t("table.say")}
          placeholder={t(silence ?? "table.say")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button icon" aria-label={t("table.send")}>
          <SendHorizontal size={20} />
        </button>
      </form>
    </>
  );
}

/** Counts the lines of others while the chat is out of sight, and shows each for a moment. */
export function useUnread(link: Link, inSight: boolean): number {
  const [unread, setUnread] = useState(0);
  useEffect(() => {
    if (inSight) setUnread(0);
    const listen = (message: Outgoing) => {
      if (message.type !== "chat" || inSight) return;
      play("chat");
      toast(t("table.said", { name: speaker(message), text: isolated(message.text) }));
      setUnread((count) => count + 1);
    };
    link.listeners.add(listen);
    return () => {
      link.listeners.delete(listen);
    };
  }, [link, inSight]);
  return unread;
}

/** Tells a screen reader what has just happened. */
export function Announcer({ module, table }: { module: GameModule; table: Table }) {
  const [news, setNews] = useState<[number, string][]>([]);
  useLayoutEffect(() => {
    const text = table.events.flatMap((event) => module.narrate(event, table) ?? []).join(" ");
    if (text) setNews((before) => [...before.slice(-3), [(before.at(-1)?.[0] ?? 0) + 1, text]]);
  }, [table.events]);
  return (
    <div class="sr-only" role="log">
      {news.map(([id, text]) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
