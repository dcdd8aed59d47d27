// Tells a browser what it lacks, before anything is downloaded.

import { Refusal } from './card.js';

function hasWorkerCanvas() {
  const context = new OffscreenCanvas(1, 1).getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** @type {Record<string, () => unknown>} */
const needs = {
  'WebAssembly with exceptions': () => 'Exception' in WebAssembly,
  'WebGL 2 on an OffscreenCanvas': hasWorkerCanvas,
  'AudioWorklet': () => AudioWorkletNode,
  'IndexedDB': () => indexedDB,
  'Web Locks': () => navigator.locks,
  'DecompressionStream': () => DecompressionStream,
  'service workers': () => crossOriginIsolated || navigator.serviceWorker,
};

/** @param {string} name */
function isMissing(name) {
  try {
    return !needs[name]();
  } catch {
    return true;
  }
}

export function checkSupport() {
  if (!isSecureContext) {
    throw new Refusal('It needs an address that starts with https://.');
  }
  const missing = Object.keys(needs).filter(isMissing);
  if (missing.length > 0) {
    throw new Refusal(`This browser lacks ${missing.join(', ')}.\n` +
      'Try a newer one, outside a private window: Chrome 110, Firefox 115, Safari 17 or later.');
  }
}
