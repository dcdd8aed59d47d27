// Starts Tutti, a step at a time.

import { hideCard, showCard, showFailure } from './card.js';
import { downloadProgram } from './download.js';
import { FileSystem } from './file-system.js';
import { Inbox } from './inbox.js';
import { Input } from './input.js';
import { Keeper } from './keeper.js';
import { Link } from './link.js';
import { isolate, keepForOffline, takeUpdate } from './offline.js';
import { Screen } from './screen.js';
import { offerServices } from './services.js';
import { Speaker } from './speaker.js';
import { Store } from './store.js';
import { checkSupport } from './support.js';
import { becomeOnlyTab } from './tab.js';

const pagesInMegabyte = 16;

/** Safari on a phone or a tablet refuses to set more aside. */
function makeMemory() {
  const isTight = navigator.vendor.startsWith('Apple') && navigator.maxTouchPoints > 0;
  const make = (/** @type {number} */ megabytes) =>
    new WebAssembly.Memory({ initial: 64 * pagesInMegabyte, maximum: megabytes * pagesInMegabyte, shared: true });
  try {
    return make(isTight ? 512 : 2048);
  } catch {
    return make(512);
  }
}

async function start() {
  checkSupport();
  await isolate();
  const served = navigator.serviceWorker?.controller;
  await becomeOnlyTab();
  await takeUpdate(served);

  const link = new Link(new URLSearchParams(location.search));
  await link.download();
  const { wasmBinary, assets } = await downloadProgram();
  const { default: createProgram } = await import('./tutti.js');
  const wasmMemory = makeMemory();
  /** @type {Record<string, (argument: string) => unknown>} */
  const services = {};
  const screen = new Screen();
  const program = await createProgram({
    wasmBinary,
    wasmMemory,
    onAbort: showFailure,
    takeCanvas: () => screen.canvas.transferControlToOffscreen(),
    serve: async (/** @type {string} */ name, /** @type {string} */ argument) => {
      try {
        return String((await services[name](argument)) ?? '');
      } catch (error) {
        console.error(error);
        return '';
      }
    },
  });

  const files = new FileSystem(program.FS);
  for (const { path, bytes, changed } of assets) {
    files.place(`assets/${path}`, bytes).ctime = changed;
  }
  const keeper = await Keeper.restore(files, await Store.open());
  const input = new Input(program, screen);
  const inbox = new Inbox(program, files);
  const speaker = await Speaker.open(program, wasmMemory, () => input.goAway());
  Object.assign(services, offerServices({ files, keeper, input, inbox, link, screen }), {
    started() {
      hideCard();
      input.listen();
      inbox.listen();
      screen.keepAwake();
      keepForOffline();
      dispatchEvent(new Event('tutti-ready'));
    },
  });
  if (link.plays && !(await speaker.mayPlay())) {
    await showCard({ title: 'Ready', text: 'A browser makes no sound before the first tap.', choices: ['Play'] });
  }
  showCard({ progress: true });
  // What a thread throws arrives here.
  addEventListener('error', ({ filename, error }) => filename.endsWith('tutti.js') && showFailure(error?.message ?? error));
  program.callMain();
}

start().catch(showFailure);
