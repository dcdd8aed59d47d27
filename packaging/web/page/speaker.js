// The sound's way out, and when it is heard. See engine/audio/audio_device_web.cpp.

const sampleRate = 48_000;
const reportMilliseconds = 100;
/** A context that may start has done so within this many milliseconds. */
const startPatience = 500;

export class Speaker {
  #context = new AudioContext({ sampleRate, latencyHint: 'interactive' });

  /**
   * @param {Program} program
   * @param {WebAssembly.Memory} memory
   * @param {() => void} onInterruption As by a call.
   */
  static async open(program, memory, onInterruption) {
    if (navigator.audioSession) {
      // Or an iPhone's silent switch would mute it.
      navigator.audioSession.type = 'playback';
    }
    const speaker = new Speaker();
    const context = speaker.#context;
    await context.audioWorklet.addModule('speaker-worklet.js');
    const processorOptions = { memory: memory.buffer, address: program._tutti_sound_ring() };
    new AudioWorkletNode(context, 'tutti', { numberOfInputs: 0, outputChannelCount: [2], processorOptions })
      .connect(context.destination);

    let wasRunning = false;
    const report = () => {
      const isRunning = context.state === 'running';
      if (wasRunning && !isRunning) {
        onInterruption();
      }
      wasRunning = isRunning;
      const { seconds, time } = speaker.#heard();
      program._tutti_sound_heard(isRunning, Math.round(seconds * sampleRate) % 2 ** 32, performance.timeOrigin + time,
        Math.ceil(context.baseLatency * sampleRate));
    };
    context.onstatechange = report;
    setInterval(report, reportMilliseconds);

    const follow = () => (document.hidden ? context.suspend() : context.resume()).catch(() => {});
    document.addEventListener('visibilitychange', follow);
    for (const gesture of ['pointerup', 'touchend', 'keydown']) {
      addEventListener(gesture, () => context.state === 'running' || follow());
    }
    return speaker;
  }

  /** Whether the browser allows sound yet. */
  mayPlay() {
    return Promise.race([
      this.#context.resume().then(() => true),
      new Promise((resolve) => setTimeout(resolve, startPatience, false)),
    ]);
  }

  /** A place in the output, and the `performance.now` at which it reaches the ear. */
  #heard() {
    const context = this.#context;
    const now = performance.now();
    const { contextTime = 0, performanceTime = 0 } = context.getOutputTimestamp();
    const behind = context.currentTime - contextTime;
    const latency = context.baseLatency + (context.outputLatency ?? 0);
    // The stamp is missing at first and stale after a pause, and some browsers leave the latency out of it.
    const isSound = contextTime > 0 && Math.abs(now - performanceTime) < reportMilliseconds && behind >= latency / 2;
    return isSound ? { seconds: contextTime, time: performanceTime } : { seconds: context.currentTime, time: now + 1000 * latency };
  }
}
