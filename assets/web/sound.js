// Plays the game's sounds, once a gesture has allowed it.

/**
 * Each is a WAV file until it is first played.
 * @type {Map<number, ArrayBuffer | Promise<AudioBuffer>>}
 */
const sounds = new Map();

/** @type {AudioContext | undefined} */
let speaker;

/** Safari opens the speaker only during a gesture, and suspends it whenever the page is left. */
function wake() {
  // Not every key counts as a gesture, and privacy settings can remove sound altogether.
  if (navigator.userActivation?.isActive === false || !window.AudioContext) return;
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume();
}

export function listenForGestures() {
  for (const type of ["keydown", "pointerup"]) addEventListener(type, wake, { capture: true });
}

/**
 * @param {AudioContext} speaker
 * @param {number} id
 * @param {number} gain
 */
async function play(speaker, id, gain) {
  let sound = sounds.get(id);
  if (sound instanceof ArrayBuffer) {
    sound = speaker.decodeAudioData(sound);
    sounds.set(id, sound);
  }
  const source = new AudioBufferSourceNode(speaker, { buffer: await sound });
  // Sounds that were queued on a suspended speaker would all come out at once.
  if (speaker.state !== "running" && speaker.currentTime > 0) return;
  source.connect(new GainNode(speaker, { gain })).connect(speaker.destination);
  source.start();
}

/** @type {Services} */
export const soundServices = {
  /** @type {(request: { id: number }, wav: Bytes) => void} */
  loadSound({ id }, wav) {
    sounds.set(id, wav.buffer);
  },

  /** @param {{ id: number, gain: number }} request */
  playSound({ id, gain }) {
    if (speaker) play(speaker, id, gain);
  },
};
