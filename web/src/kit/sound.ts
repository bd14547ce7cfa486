/** Short sounds, made in the browser. */
import { soundOn } from "./preferences";

/** Frequency in Hz, start and length in seconds, and perhaps a wave and a frequency to glide to. */
export type Note = [hz: number, start: number, length: number, wave?: OscillatorType, glideTo?: number];

const arpeggio = (pitches: number[], gap: number, length: number) =>
  pitches.map((hz, index): Note => [hz, index * gap, length, "triangle"]);

const SOUNDS = {
  turn: arpeggio([587, 880], 0.11, 0.25),
  tap: [[520, 0, 0.05, "triangle"]],
  slide: [[130, 0, 0.35, "triangle", 70]],
  thump: [[150, 0, 0.2, "sine", 45]],
  dice: arpeggio([300, 420, 260, 380], 0.06, 0.04),
  good: arpeggio([659, 831, 1319], 0.08, 0.25),
  bad: [[220, 0, 0.35, "sawtooth", 110]],
  flip: [[330, 0, 0.4, "sine", 990]],
  alarm: [0, 0.35, 0.7].map((start): Note => [620, start, 0.33, "square", 930]),
  chat: [[880, 0, 0.08]],
  win: arpeggio([523, 659, 784, 1047, 1319], 0.12, 0.5),
  lose: arpeggio([392, 330, 262, 196], 0.2, 0.45),
} satisfies Record<string, Note[]>;

let audio: AudioContext | undefined;
// Browsers allow sound only after a gesture.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!soundOn.peek()) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

export function play(sound: keyof typeof SOUNDS | Note[]) {
  if (!soundOn.peek() || audio?.state !== "running") return;
  const notes: Note[] = typeof sound === "string" ? SOUNDS[sound] : sound;
  for (const [hz, start, length, wave = "sine", glideTo] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: wave });
    const volume = new GainNode(audio);
    tone.frequency.setValueAtTime(hz, at);
    if (glideTo) tone.frequency.exponentialRampToValueAtTime(glideTo, at + length);
    volume.gain.setValueAtTime(wave === "square" || wave === "sawtooth" ? 0.05 : 0.16, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
