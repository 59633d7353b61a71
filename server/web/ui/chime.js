// The sound and vibration that tell a player that it is their turn.

import { load, save } from "../storage.js";

const MUTED = "turnhall.muted";

/** @type {AudioContext | undefined} */
let audio;
let isUnlocked = false;

export const isMuted = () => load("localStorage", MUTED) === "true";
export const toggleMuted = () => save("localStorage", MUTED, String(!isMuted()));

// A browser allows sound only from a context that a tap or a key has started. On iOS that takes a
// call from within the tap's own handler, and again after a phone call has interrupted it.
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, unlock, true);

function unlock() {
  if (isMuted() || (isUnlocked && audio?.state !== "interrupted")) return;
  audio ??= new AudioContext();
  audio.resume().then(() => {
    isUnlocked = true;
    return audio?.suspend();
  });
}

export function chime() {
  if (isMuted() || !audio) return;
  navigator.vibrate?.(40);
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
