// What a merge sounds and feels like.
import { setting } from "../platform/settings.js";

/** In semitones. Any two notes of a pentatonic scale go together. */
const SCALE = [0, 2, 4, 7, 9];
const LOWEST_HERTZ = 262;
/** In seconds. */
const [NOTE, BETWEEN_NOTES] = [0.25, 0.09];
const SMALLEST_FELT = 128;

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {number} step on the scale
 * @param {number} delay in seconds
 */
function playNote(step, delay) {
  audio ??= new AudioContext();
  const start = audio.currentTime + delay;
  const semitones = 12 * Math.floor(step / SCALE.length) + SCALE[step % SCALE.length];
  const tone = new OscillatorNode(audio, { frequency: LOWEST_HERTZ * 2 ** (semitones / 12) });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + NOTE);
}

/** iOS lets sound start only as a finger lifts, and a swipe has moved before that. */
export function wakeSound() {
  if (audio?.state !== "running") audio?.resume();
}

/**
 * @param {number} tile the largest that the move made
 * @param {boolean} isTriumph
 */
export function feelMerge(tile, isTriumph) {
  // After the move is on screen.
  requestAnimationFrame(() =>
    setTimeout(() => {
      if (tile >= SMALLEST_FELT && setting("vibration") === "on") navigator.vibrate?.(15);
      if (setting("sound") === "off") return;
      const step = Math.min(Math.log2(tile) - 2, 15);
      for (const at of isTriumph ? [0, 1, 2] : [0]) playNote(step + at, at * BETWEEN_NOTES);
      wakeSound();
    }),
  );
}
