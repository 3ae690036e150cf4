// Plays the game's sounds, once a gesture has allowed it.

/** Decodes without a speaker, and so before any gesture. Privacy settings can remove it. */
const decoder = "OfflineAudioContext" in window ? new OfflineAudioContext(1, 1, 44_100) : undefined;

/** @type {Map<number, Promise<AudioBuffer>>} */
const sounds = new Map();

/** @type {AudioContext | undefined} */
let speaker;
let gestured = false;

export function listenForGesture() {
  /** @param {Event} event */
  const notice = (event) => {
    // Not every key counts as a gesture. Browsers that do not say are taken at the event's word.
    gestured ||= navigator.userActivation?.hasBeenActive ?? event.isTrusted;
    // A phone suspends the speaker whenever the page is left.
    if (speaker && speaker.state !== "running") speaker.resume();
  };
  addEventListener("keydown", notice, { capture: true });
  addEventListener("pointerup", notice, { capture: true });
}

/**
 * @param {number} id
 * @param {number} gain
 */
async function play(id, gain) {
  speaker ??= new AudioContext();
  const source = new AudioBufferSourceNode(speaker, { buffer: await sounds.get(id) });
  // Sounds that were queued on a suspended speaker would all come out at once.
  if (speaker.state !== "running" && speaker.currentTime > 0) return;
  source.connect(new GainNode(speaker, { gain })).connect(speaker.destination);
  source.start();
}

/** @type {Services} */
export const soundServices = {
  /** @type {(request: { id: number }, wav: Bytes) => void} */
  loadSound({ id }, wav) {
    if (decoder) sounds.set(id, decoder.decodeAudioData(wav.buffer));
  },

  /** @param {{ id: number, gain: number }} request */
  playSound({ id, gain }) {
    if (gestured && sounds.has(id)) play(id, gain);
  },
};
