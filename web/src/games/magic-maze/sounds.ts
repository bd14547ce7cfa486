import { language } from "../../kit/i18n";
import { soundOn } from "../../kit/preferences";
import { type Note, play } from "../../kit/sound";

/** In step with the pawn's three hops. */
const KNOCKS = [0.32, 0.64, 0.96].map((start): Note => [170, start, 0.2, "triangle", 45]);

export const WHOOSH: Note[] = [[900, 0, 0.18, "sine", 1800]];
export const TICKS = [0, 0.2, 0.4].map((start): Note => [1200, start, 0.06, "square"]);

export function knock() {
  play(KNOCKS);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([0, 320, 60, 260, 60, 260, 60]);
}

/** Only with a voice on the device itself, so that nothing is sent to a speech service. */
export function say(text: string) {
  const voice = window.speechSynthesis
    ?.getVoices()
    .find((each) => each.localService && each.lang.startsWith(language.peek()));
  if (!voice || !soundOn.peek()) return play(TICKS);
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice }));
}
