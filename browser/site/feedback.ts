/** Quiet sounds and vibration, for a player who has asked for them. */
import { onePerPage } from "./page.ts";
import { preferences } from "./preferences.ts";

/** Notes are semitones above middle C. A buzz is milliseconds on, off and on again. */
const CUES = {
  pick: { notes: [12], buzz: [5] },
  move: { notes: [7], buzz: [10] },
  turn: { notes: [16, 21], buzz: [30, 60, 30] },
  win: { notes: [12, 16, 19, 24], buzz: [20, 50, 20, 50, 60] },
  loss: { notes: [4, 0], buzz: [80] },
};

export type Cue = keyof typeof CUES;

const MIDDLE_C_HZ = 261.63;
const VOLUME = 0.07;
const GAP_SECONDS = 0.1;
const FADE_SECONDS = 0.3;

const audioContext = onePerPage(() => new AudioContext());

function chime(notes: number[]): void {
  const audio = audioContext();
  // Until a page has been touched it may not sound, and notes queued meanwhile would all come at once.
  if (audio.state !== "running" && !navigator.userActivation.hasBeenActive) return;
  audio.resume().catch(() => {});
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * GAP_SECONDS;
    const tone = new OscillatorNode(audio, { frequency: MIDDLE_C_HZ * 2 ** (note / 12) });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01)
      .exponentialRampToValueAtTime(0.0001, start + FADE_SECONDS);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + FADE_SECONDS);
  }
}

/** `rise` lifts the sound by that many semitones, such as for a board that is nearly flooded. */
export function feedback(cue: Cue, rise = 0): void {
  const { sound, vibration } = preferences().value;
  if (sound && "AudioContext" in globalThis) chime(CUES[cue].notes.map((note) => note + rise));
  if (vibration) navigator.vibrate?.(CUES[cue].buzz);
}
