// What the page's address asks to play. game/browser/link.cpp does the playing.

import { reasonOf, showCard, showProgress } from './card.js';
import { countedBody } from './download.js';

/** @import { Inbox } from './inbox.js' */

/** As `PackLimits` has it for what a pack unpacks to. */
const mostBytes = 16 * 2 ** 30;

/** @param {string} address */
function packUrl(address) {
  const url = new URL(address, location.href);
  if (url.protocol !== 'https:' && url.protocol !== location.protocol) {
    throw new Error('the address of a pack must start with https://');
  }
  return url;
}

/** @param {URL} url */
function fileNameOf(url) {
  const last = url.pathname.split('/').at(-1) ?? '';
  const name = (new URLSearchParams(`name=${last.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('name') ?? '').replace(/[/\\\0]/g, ' ');
  return /^\.*$/.test(name) ? 'Pack' : name;
}

/**
 * @param {URL} url
 * @param {AbortSignal} signal
 * @param {(host: string) => Promise<void>} confirm Hears of a site that the address leads on to.
 */
async function fetchPack(url, signal, confirm) {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  const checkRoom = (/** @type {number} */ bytes) => {
    if (bytes > Math.min(mostBytes, quota - usage)) {
      throw new Error(bytes > mostBytes ? 'the pack is larger than 16 GiB' : 'this browser has no room for the pack');
    }
  };
  const response = await fetch(url, { signal, cache: 'no-store', credentials: 'omit', referrerPolicy: 'no-referrer' }).catch(() => {
    throw new Error(`${url.host} cannot be reached, or does not let other sites read its files (CORS).\n` +
      'You can download the pack yourself, and choose Add songs in the menu');
  });
  const { host } = new URL(response.url);
  if (host !== url.host) {
    await confirm(host);
  }
  const stated = Number(response.headers.get('Content-Length'));
  checkRoom(stated);
  let done = 0;
  /** @type {unknown} */
  let refusal;
  const body = countedBody(response, (bytes) => {
    done += bytes;
    showProgress(done / (stated || done + 2 ** 24));
    try {
      checkRoom(done);
    } catch (error) {
      throw (refusal = error);
    }
  });
  return new Response(body).blob().catch(() => {
    throw refusal ?? new Error('the download broke off');
  });
}

export class Link {
  #parameters;
  /** @type {import('./inbox.js').Arrival | undefined} */
  #pack;

  /** @param {URLSearchParams} parameters */
  constructor(parameters) {
    this.#parameters = parameters;
  }

  get plays() {
    return Boolean(this.#pack ?? this.#parameters.get('demo'));
  }

  /** Fetches the pack, if there is one and the player agrees. */
  async download() {
    const address = this.#parameters.get('pack');
    if (!address) {
      return;
    }
    const fetching = new AbortController();
    try {
      const url = packUrl(address);
      const path = fileNameOf(url);
      const confirm = async (/** @type {string} */ host) => {
        const source = { title: path, text: `This link loads a pack from ${host}, and keeps it in this browser.` };
        if ((await showCard({ ...source, choices: ['Load and play', 'Cancel'] })) === 'Cancel') {
          fetching.abort();
        }
        fetching.signal.throwIfAborted();
        showCard({ ...source, progress: true, choices: ['Cancel'] }).then(() => fetching.abort());
      };
      await confirm(url.host);
      this.#pack = { path, blob: await fetchPack(url, fetching.signal, confirm) };
    } catch (error) {
      if (!fetching.signal.aborted) {
        fetching.abort();
        await this.refuse(error);
      }
    }
  }

  /**
   * For `pack`, the path of the download.
   * @param {string} name
   * @param {Inbox} inbox
   */
  parameter(name, inbox) {
    const value = this.#parameters.get(name);
    switch (name) {
      case 'pack': return this.#pack && `${inbox.lend([this.#pack])}/${this.#pack.path}`;
      case 'autoplay': return value === null || ['0', 'false'].includes(value) ? '' : 'on';
      default: return value;
    }
  }

  /** @param {unknown} error */
  async refuse(error) {
    await showCard({ title: 'This link cannot be played', text: reasonOf(error), choices: ['On to the songs'] });
    showCard({ progress: true });
  }
}
