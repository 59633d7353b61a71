// The sound and vibration that tell a player that it is their turn.

import { load, save } from "../storage.js";

const MUTED = "turnhall.muted";

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => load("localStorage", MUTED) === "true";
export const toggleMuted = () => save("localStorage", MUTED, String(!isMuted()));

export function chime() {
  // Browsers allow neither until the page has been touched.
  if (isMuted() || !navigator.userActivation?.hasBeenActive) return;
  navigator.vibrate?.(40);
  audio ??= new AudioContext();
  const [note, volume, end] = [
    new OscillatorNode(audio, { frequency: 784 }),
    new GainNode(audio),
    audio.currentTime + 0.4,
  ];
  volume.gain.setValueAtTime(0.08, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
  note.connect(volume).connect(audio.destination);
  // An open context keeps working through silence, and a phone's battery pays for it.
  note.onended = () => audio?.suspend();
  audio.resume();
  note.start();
  note.stop(end);
}
