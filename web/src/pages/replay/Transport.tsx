/** The buttons and the slider that move through a replay. */
import { ChevronLeft, ChevronRight, Flag, Pause, Play } from "lucide-preact";
import type { Mark } from "../../connection/messages";
import { t } from "../../kit/i18n";

interface Props {
  step: number;
  last: number;
  marks: Mark[];
  playing: boolean;
  goTo(step: number): void;
  setPlaying(playing: boolean): void;
}

export function Transport({ step, last, marks, playing, goTo, setPlaying }: Props) {
  const nextMark = marks.find((mark) => mark.step > step) ?? marks[0];
  const tool = (label: string, onClick: () => void) => ({
    type: "button" as const,
    class: "button icon",
    "aria-label": t(label),
    title: t(label),
    onClick,
  });
  function toggle() {
    if (step === last) goTo(0);
    setPlaying(!playing);
  }
  return (
    <div class="transport">
      <div class="timeline">
        {marks.map((mark, index) => (
          <i key={index} style={{ left: `${(100 * mark.step) / Math.max(1, last)}%` }} />
        ))}
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label={t("replay.position")}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row">
        <button {...tool("replay.back", () => goTo(step - 1))}>
          <ChevronLeft />
        </button>
        <button {...tool(playing ? "table.pause" : "replay.play", toggle)} class="button primary icon">
          {playing ? <Pause /> : <Play />}
        </button>
        <button {...tool("replay.forward", () => goTo(step + 1))}>
          <ChevronRight />
        </button>
        {nextMark && (
          <button {...tool("replay.next_mark", () => goTo(nextMark.step))}>
            <Flag size={20} />
          </button>
        )}
      </div>
    </div>
  );
}
