// Tutti in Chromium, at a phone's size. TUTTI_SITE is the built site, and TUTTI_PROGRAM a desktop's `tutti`.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { startHost } from './host.js';

/** @import { Page } from 'playwright-core' */

export const site = process.env.TUTTI_SITE ?? '';
export const repository = fileURLToPath(new URL('../../..', import.meta.url));
const patience = 1000 * Number(process.env.TUTTI_TEST_SECONDS ?? 240);
const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const flags = ['--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update',
  '--disable-sync', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
/** Few frames, since the processor draws them. */
export const usualSettings = '[window]\nmax_fps = 5\n[calibration]\noffered = true\n[play]\nno_fail = true\n';

/**
 * @template Value
 * @param {() => Value | Promise<Value>} look
 */
export async function until(look) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(200)) {
    const value = await look();
    if (value) {
      return value;
    }
  }
  throw new Error(`never came true: ${look}`);
}

/** Runs in each page, before Tutti. */
function noteEvents() {
  const heard = { isReady: false, results: /** @type {unknown[]} */ ([]) };
  Object.assign(window, { heard });
  addEventListener('tutti-ready', () => Object.assign(heard, { isReady: true, readyAt: Date.now() }));
  addEventListener('tutti-result', (event) => heard.results.push(/** @type {CustomEvent} */ (event).detail));
}

/**
 * Writes the first version of the stored layout, which must always open.
 * @param {string} settings
 */
function storeSettings(settings) {
  if (location.protocol !== 'http:') {
    return;
  }
  const request = indexedDB.open('tutti', 1);
  request.onupgradeneeded = () => {
    const blob = new Blob([settings]);
    request.result.createObjectStore('entries', { keyPath: 'key' }).put({ key: 1, parent: 0, name: 'settings.toml', changed: 0, size: blob.size });
    request.result.createObjectStore('blobs').put(blob, 1);
    request.result.createObjectStore('facts');
  };
}

/** Each stored file's path, and its bytes unless it is a song's. */
async function readStored() {
  /** @type {(request: IDBRequest) => Promise<any>} */
  const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await settled(indexedDB.open('tutti'));
  const transaction = database.transaction(['entries', 'blobs']);
  /** @type {{key: number, parent: number, name: string, size?: number}[]} */
  const entries = await settled(transaction.objectStore('entries').getAll());
  const files = entries.filter(({ size }) => size !== undefined);
  const blobs = await Promise.all(files.map(({ key }) => settled(transaction.objectStore('blobs').get(key))));
  /** @type {(key: number) => string[]} */
  const names = (key) => entries.filter((entry) => entry.key === key).flatMap(({ parent, name }) => [...names(parent), name]);
  return Promise.all(files.map(async ({ key }, place) => {
    const path = names(key).join('/');
    return { path, bytes: path.startsWith('songs/') ? [] : [...new Uint8Array(await blobs[place].arrayBuffer())] };
  }));
}

/** @param {Page} page */
export function ready(page) {
  return until(() => page.evaluate('window.heard?.isReady').catch(() => false));
}

/**
 * @param {Page} page
 * @returns {Promise<any>}
 */
export function nextResult(page) {
  return until(() => page.evaluate('heard.results.shift()'));
}

/**
 * @param {import('node:test').TestContext | {after: (end: () => unknown) => void}} test
 * @param {{settings?: string, width?: number, height?: number}} options Empty settings make a first visit.
 */
export async function startRig(test, { settings = usualSettings, width = 844, height = 390 } = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'tutti-browser-'));
  const host = await startHost(site);
  const context = await chromium.launchPersistentContext(join(scratch, 'profile'), {
    executablePath, args: flags, viewport: { width, height }, hasTouch: true, isMobile: true,
  });
  test.after(async () => {
    await context.close();
    host.stop();
    rmSync(scratch, { recursive: true, maxRetries: 5 });
  });
  context.setDefaultTimeout(patience);
  context.on('weberror', (error) => console.error(error.error()));
  await context.addInitScript(noteEvents);
  if (settings) {
    await context.addInitScript(storeSettings, settings);
  }
  const page = context.pages()[0];
  const devtools = await context.newCDPSession(page);
  const home = join(scratch, 'home');

  const rig = {
    context, devtools, host, page, scratch, home,

    /** Gives the first tap, if a link asks for it. */
    async open(query = '', tab = page) {
      await tab.goto(host.url + query, { waitUntil: 'commit' });
      const play = tab.getByRole('button', { name: /^(Load and play|Play)$/ });
      await until(async () => {
        if (await play.isVisible().catch(() => false)) {
          await play.click();
        }
        return tab.evaluate('window.heard?.isReady').catch(() => false);
      });
    },

    /** Copies what is stored to `home`, and returns the paths. */
    async stored(tab = page) {
      const files = await tab.evaluate(readStored);
      rmSync(home, { recursive: true, force: true });
      for (const { path, bytes } of files) {
        mkdirSync(dirname(join(home, path)), { recursive: true });
        writeFileSync(join(home, path), new Uint8Array(bytes));
      }
      return files.map(({ path }) => path);
    },

    /** @param {string} path */
    untilStored: (path) => until(async () => (await rig.stored()).includes(path)),

    /** @param {string} line Of the settings. */
    untilSet: (line) => until(async () =>
      (await rig.stored()).includes('settings.toml') && readFileSync(join(home, 'settings.toml'), 'utf8').includes(line)),

    /**
     * Runs the desktop's Tutti on `home`, and returns what it prints.
     * @param {string[]} words
     */
    desktop: (...words) =>
      execFileSync(process.env.TUTTI_PROGRAM ?? '', words, { env: { ...process.env, TUTTI_HOME: home }, encoding: 'utf8' }),

    /**
     * Drops real files, as a file manager does.
     * @param {string[]} files
     */
    async drop(...files) {
      for (const type of /** @type {const} */ (['dragEnter', 'dragOver', 'drop'])) {
        await devtools.send('Input.dispatchDragEvent', { type, x: 400, y: 200, data: { items: [], files, dragOperationsMask: 1 } });
      }
    },

    /** @param {string[]} keys */
    async press(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
      }
    },
  };
  return rig;
}

/**
 * A song of twelve notes in the first lane, each on a click, two a second from 2 s on.
 * @param {string} parent
 * @param {string} title
 */
export function makeSong(parent, title, music = 'song.ogg') {
  const folder = join(parent, title);
  mkdirSync(folder, { recursive: true });
  const clicks = 'aevalsrc=0.8*gte(t\\,2)*lt(mod(t\\,0.5)\\,0.01)*sin(2*PI*2000*t):s=44100:d=7.9';
  execFileSync('ffmpeg', ['-nostdin', '-v', 'error', '-f', 'lavfi', '-i', clicks, join(folder, music)]);
  const notes = ['0000', ...Array(3).fill('1000\n'.repeat(4))].join('\n,\n');
  writeFileSync(join(folder, 'song.sm'),
    `#TITLE:${title};#MUSIC:${music};#OFFSET:0;#BPMS:0=120;#NOTES:dance-single::Hard:9::\n${notes};`);
  return folder;
}

/** @param {string} folder */
export function zipped(folder) {
  execFileSync('zip', ['-qr', `${folder}.zip`, '.'], { cwd: folder });
  return `${folder}.zip`;
}
