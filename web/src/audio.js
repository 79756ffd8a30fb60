// Sound. A browser allows none before the player's first click or key.

/** @type {AudioContext | undefined} */
let context;

function allow() {
  context ??= new AudioContext();
  context.resume();
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number} gain
 */
export function play(samples, sampleRate, gain) {
  // A gamepad's button counts too, and sends no event.
  if (navigator.userActivation?.hasBeenActive) allow();
  if (!context) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}

for (const type of ["pointerup", "keyup"]) addEventListener(type, allow);
