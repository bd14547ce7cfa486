/** What has just happened, told on the table one line at a time. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const LONGEST_QUEUE = 4;
const lines = signal<{ text: string }[]>([]);

/** Screen readers are told by the log, so this is for the eye alone. */
export function tell(text: string | null | undefined) {
  if (!text || lines.peek().some((line) => line.text === text)) return;
  lines.value = [...lines.peek(), { text }].slice(-LONGEST_QUEUE);
}

export function forgetNews() {
  lines.value = [];
}

export function News() {
  const [line, next] = lines.value;
  useEffect(() => {
    if (!line) return;
    const timer = setTimeout(
      () => {
        lines.value = lines.peek().filter((other) => other !== line);
      },
      (next ? 900 : 2200) + 25 * line.text.length,
    );
    return () => clearTimeout(timer);
  }, [line, !next]);
  return line ? (
    <p key={line.text} class="news" aria-hidden="true">
      {line.text}
    </p>
  ) : null;
}
