// Plays the `Ring` of engine/audio/audio_device_web.cpp.

const ringFrames = 16_384;
const fullScale = 32_768;

registerProcessor('tutti', class extends AudioWorkletProcessor {
  /** @param {{processorOptions: {memory: SharedArrayBuffer, address: number}}} options */
  constructor({ processorOptions: { memory, address } }) {
    super();
    this.takenUntil = new Int32Array(memory, address, 1);
    this.samples = new Int16Array(memory, address + Int32Array.BYTES_PER_ELEMENT, 2 * ringFrames);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, outputs) {
    const left = outputs[0][0];
    const right = outputs[0][1];
    for (let frame = 0; frame < left.length; frame += 1) {
      const place = 2 * ((currentFrame + frame) % ringFrames);
      left[frame] = this.samples[place] / fullScale;
      right[frame] = this.samples[place + 1] / fullScale;
      // What is not written again in time is silence.
      this.samples[place] = this.samples[place + 1] = 0;
    }
    Atomics.store(this.takenUntil, 0, currentFrame + left.length);
    Atomics.notify(this.takenUntil, 0);
    return true;
  }
});
