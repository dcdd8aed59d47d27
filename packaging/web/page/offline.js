// The page's side of the service worker, which adds the headers that threads need and keeps Tutti for offline use.

import { Refusal, showCard } from './card.js';

const reloadedMark = 'tutti reloaded for headers';
/** On a poor connection, the version at hand starts after this many milliseconds. */
const updatePatience = 1500;

/** @returns {Promise<never>} */
function reload() {
  location.reload();
  return new Promise(() => {});
}

/**
 * Settles once the worker is installed, or has failed to be.
 * @param {ServiceWorker | null} worker
 */
function installation(worker) {
  return new Promise((resolve) =>
    worker?.state === 'installing' ? worker.addEventListener('statechange', resolve) : resolve(null));
}

/** Reloads the page through the service worker, unless it has its headers already. */
export async function isolate() {
  const registering = navigator.serviceWorker?.register('service-worker.js');
  if (crossOriginIsolated) {
    registering?.catch(() => {});
    sessionStorage.removeItem(reloadedMark);
    return;
  }
  const registration = await registering;
  await installation(registration.installing);
  if (sessionStorage.getItem(reloadedMark) || !(registration.waiting ?? registration.active)) {
    sessionStorage.removeItem(reloadedMark);
    throw new Refusal('This browser does not allow it threads. Open it in a tab of its own, not in a frame.');
  }
  await navigator.serviceWorker.ready;
  sessionStorage.setItem(reloadedMark, 'yes');
  await reload();
}

/**
 * Moves to a new version, if there is one. No other tab may be running Tutti.
 * @param {ServiceWorker | null | undefined} served The worker that this page came from, which another tab may have replaced.
 */
export async function takeUpdate(served) {
  if (served && served !== navigator.serviceWorker.controller) {
    await reload();
  }
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration?.active) {
    return;
  }
  await Promise.race([registration.update().catch(() => {}), new Promise((done) => setTimeout(done, updatePatience))]);
  if (registration.installing) {
    const later = showCard({ text: 'Fetching the new version', choices: ['Later'] });
    await Promise.race([installation(registration.installing), later]);
  }
  if (registration.waiting) {
    registration.waiting.postMessage('take over');
    await new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', done));
    await reload();
  }
}

export async function keepForOffline() {
  (await navigator.serviceWorker?.ready)?.active?.postMessage('keep everything');
}
