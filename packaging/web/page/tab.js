// One tab at a time has the player's files.

import { showCard } from './card.js';

/** A tab that is being reloaded has let go within this many milliseconds. */
const patience = 1000;

/**
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function takeLock(options) {
  return new Promise((resolve) => {
    let isHeld = false;
    const hold = () => {
      isHeld = true;
      resolve(true);
      return new Promise(() => {});
    };
    // A tab that loses the lock starts again, and so comes to the question below.
    navigator.locks.request('tutti', options, hold).catch(() => (isHeld ? location.reload() : resolve(false)));
  });
}

export async function becomeOnlyTab() {
  if (!(await takeLock({ signal: AbortSignal.timeout(patience) }))) {
    await showCard({
      title: 'Tutti is open in another tab',
      text: 'Only one at a time can keep your songs and scores. Playing here stops the other.',
      choices: ['Play here'],
    });
    await takeLock({ steal: true });
  }
}
