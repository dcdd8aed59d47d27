import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { startHost } from './host.js';
import { makeSong, nextResult, ready, repository, startRig, until, zipped } from './rig.js';

/** @typedef {Awaited<ReturnType<typeof startRig>>} Rig */

const demos = join(repository, 'assets/demos');

/**
 * The stored replays: each one's file, and its inputs as words.
 * @param {Rig} rig
 */
async function replays(rig) {
  return (await rig.stored()).filter((path) => path.endsWith('.replay')).map((path) => {
    const file = join(rig.home, path);
    return { file, inputs: readFileSync(file, 'utf8').split('\n').filter((line) => /^-?\d/.test(line)).map((line) => line.split(' ')) };
  });
}

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

test('a demo is played with ten fingers, a pack is added, and both are there after a reload', async (t) => {
  const rig = await startRig(t);
  await rig.open('?demo=sif&chart=easy');
  const touchPoints = Array.from({ length: 10 }, (_, id) =>
    ({ id, x: 422 - 220 * Math.cos(Math.PI * id / 9), y: 100 + 220 * Math.sin(Math.PI * id / 9) }));
  const beat = 0.25;
  let result;
  for (let timestamp = Date.now() / 1000; !result; timestamp += beat) {
    // Each comes late by another amount, and only its stamp says when it happened.
    await sleep(1000 * timestamp + 30 * Math.random() - Date.now());
    const sent = [rig.devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp }),
      rig.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.001 })];
    Promise.all(sent).catch(() => {});
    result = await rig.page.evaluate('heard.results.shift()');
  }
  assert.ok(result.max_combo > 0);

  const [{ file, inputs }] = await replays(rig);
  const presses = inputs.filter(([, , kind]) => kind === 'down');
  assert.equal(new Set(presses.map(([, , , finger]) => finger)).size, 10);
  const times = presses.filter(([, , , finger]) => finger === '0').map(([time]) => Number(time));
  assert.ok(median(times.slice(1).map((time, place) => Math.abs(time - times[place] - beat))) < 0.002);
  assert.deepEqual(result, JSON.parse(rig.desktop('simulate', join(demos, 'sif/Paper Lanterns'), '--replay', file, '--json')));

  await rig.open();
  await rig.drop(zipped(makeSong(rig.scratch, 'Zither')));
  await rig.untilStored('songs/Zither/song.ogg');
  await rig.page.reload();
  await ready(rig.page);
  assert.ok((await rig.stored()).includes('songs/Zither/song.sm'));
  assert.deepEqual(JSON.parse(rig.desktop('scores', '--json')).map((/** @type {any} */ saved) => saved.title), ['Paper Lanterns']);
  await rig.page.keyboard.type('zither');
  const played = await until(async () => {
    await rig.press('Enter');
    return rig.page.evaluate('heard.results.shift()');
  });
  assert.equal(played.judgements.miss, 12);
});

/** Runs in the page: presses the first lane's key, 30 ms late, with the stamp at which each click is heard. */
function pressOnClicks() {
  const ear = `registerProcessor('ear', class extends AudioWorkletProcessor {
    last = -48000;
    process([[samples]]) {
      const place = samples?.findIndex((sample) => Math.abs(sample) > 0.1) ?? -1;
      if (place >= 0 && currentFrame - this.last > 12000) this.port.postMessage((this.last = currentFrame) + place);
      return true;
    }
  })`;
  const { connect } = AudioNode.prototype;
  /** @this {AudioNode} */
  async function listen() {
    const context = /** @type {AudioContext} */ (this.context);
    await context.audioWorklet.addModule(URL.createObjectURL(new Blob([ear], { type: 'text/javascript' })));
    const node = new AudioWorkletNode(context, 'ear');
    [[this, node], [node, context.destination]].forEach(([from, to]) => Reflect.apply(connect, from, [to]));
    node.port.onmessage = ({ data: frame }) => {
      const { contextTime = 0, performanceTime = 0 } = context.getOutputTimestamp();
      const heard = performanceTime + 1000 * (frame / context.sampleRate - contextTime);
      setTimeout(() => ['keydown', 'keyup'].forEach((type) =>
        dispatchEvent(Object.defineProperty(new KeyboardEvent(type, { code: 'ArrowLeft' }), 'timeStamp', { value: heard }))),
      heard + 30 - performance.now());
    };
  }
  Object.assign(AudioNode.prototype, { connect: listen });
}

test('a press at the moment that a click is heard is on time', async (t) => {
  const rig = await startRig(t, { settings: '[window]\nmax_fps = 1\n[audio]\nhit_volume = 0\nmenu_volume = 0\nbuffer_frames = 4096\n[play]\nno_fail = true\n' });
  const packs = await startHost(rig.scratch, { 'Access-Control-Allow-Origin': '*' });
  t.after(packs.stop);
  await rig.context.addInitScript(pressOnClicks);
  // StepMania keeps an MP3's encoder delay, and its first frame: see docs/audio.md.
  for (const [music, delay] of /** @type {const} */ ([['song.ogg', 0], ['song.mp3', (1105 + 1152) / 44_100]])) {
    const known = (rig.page.url().startsWith('http') ? await replays(rig) : []).map(({ file }) => file);
    zipped(makeSong(rig.scratch, music.slice(-3), music));
    await rig.open(`?pack=${packs.url}${music.slice(-3)}.zip`);
    await nextResult(rig.page);
    const presses = (await replays(rig)).filter(({ file }) => !known.includes(file))[0].inputs.filter(([, , kind]) => kind === 'down');
    const error = median(presses.map(([time]) => Number(time) - Math.round(2 * Number(time)) / 2)) - delay;
    t.diagnostic(`${music}: ${(1000 * error).toFixed(1)} ms`);
    assert.ok(presses.length >= 6 && Math.abs(error) < 0.01, `${music} is ${error} s off`);
  }
});

test('a hidden tab pauses the play, and a lost context comes back', async (t) => {
  const rig = await startRig(t);
  const { page } = rig;
  await rig.open('?demo=dance&autoplay');
  const settledPicture = async () => {
    /** @type {Buffer} */
    let last = Buffer.of();
    return until(async () => {
      await sleep(1000);
      const before = last;
      last = await page.screenshot();
      return last.equals(before) && last.length > 50_000 ? last : null;
    });
  };
  /** @type {(value: boolean) => Promise<unknown>} */
  const setHidden = (value) => page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
  await setHidden(true);
  await setHidden(false);
  await settledPicture();
  // Drawn afresh, with the pictures that have come since.
  await rig.press('ArrowDown');
  const paused = await settledPicture();
  assert.deepEqual(await page.evaluate('heard.results'), []);

  const drawing = await Promise.any(page.workers().map(async (worker) => (await worker.evaluate('self.canvasInUse') ? worker : Promise.reject())));
  await drawing.evaluate(`new Promise((done) => {
    const loss = canvasInUse.getContext('webgl2').getExtension('WEBGL_lose_context');
    canvasInUse.addEventListener('webglcontextlost', () => setTimeout(() => loss.restoreContext(), 500));
    canvasInUse.addEventListener('webglcontextrestored', () => done(true));
    loss.loseContext();
  })`);
  const [before, after] = [paused, await settledPicture()].map((input) =>
    execFileSync('ffmpeg', ['-v', 'error', '-i', '-', '-f', 'rawvideo', '-pix_fmt', 'gray', '-'], { input }));
  // Letters lie elsewhere in the new atlas, and round differently.
  const changed = before.filter((level, place) => Math.abs(level - after[place]) > 8).length;
  t.diagnostic(`${changed} pixels changed`);
  assert.ok(changed < before.length / 100);
});
