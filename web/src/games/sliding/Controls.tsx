/** The controls of a turn: what the player holds, what to do next, and the buttons. */
import { Lightbulb, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../../kit/i18n";
import type { Turn } from "./turn";
import "./controls.css";

interface ButtonProps {
  icon: ComponentChildren;
  label: string;
  /** A kind of `.button`. */
  look?: string;
  name?: string;
  pressed?: boolean;
  onClick(): void;
}

export function TurnButton({ icon, label, look = "", name, pressed, onClick }: ButtonProps) {
  return (
    <button type="button" class={`button ${look}`} name={name} aria-pressed={pressed} onClick={onClick}>
      {icon}
      <span>{label}</span>
    </button>
  );
}

interface Props {
  turn: Turn;
  /** The hand and the spare tile. */
  pieces?: ComponentChildren;
  /** What to do next, unless a hint has something to say. */
  tip?: string;
  /** The game's own buttons. */
  children?: ComponentChildren;
}

export function TurnControls({ turn, pieces, tip, children }: Props) {
  return (
    <div class="turn-controls">
      {pieces}
      <div class="turn-step">
        {/* A class, since Safari does not notice when an element stops being `:empty`. */}
        <p class={turn.advice ? "tip given advice" : tip ? "tip given" : "tip"} aria-live="polite">
          {turn.advice ?? tip}
        </p>
        <div class="turn-buttons">
          {turn.draft && turn.slides.length > 0 && (
            <TurnButton icon={<Undo2 />} label={t("sliding.take_back")} name="undo" onClick={turn.takeBack} />
          )}
          {children}
          {turn.askHint && (
            <TurnButton
              icon={<Lightbulb />}
              label={t("sliding.hint.ask")}
              look="gold"
              name="hint"
              onClick={turn.askHint}
            />
          )}
        </div>
      </div>
    </div>
  );
}
