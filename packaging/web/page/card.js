// What the page itself says, over the game.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

const card = element('card', HTMLElement);
const bar = element('card-progress', HTMLProgressElement);
const warning = element('warning', HTMLButtonElement);
let hasFailed = false;
let warningTimer = 0;

/** Something that the browser lacks or refuses, in words for the player. */
export class Refusal extends Error {}

/**
 * Settles with the choice that is tapped, while the browser still allows what only a tap may do.
 * @param {{title?: string, text?: string, progress?: boolean, choices?: string[]}} content
 * @returns {Promise<string>}
 */
export function showCard({ title = 'Tutti', text = 'Every game, one stage', progress = false, choices = [] }) {
  return new Promise((resolve) => {
    if (hasFailed) {
      return;
    }
    element('card-title', HTMLElement).textContent = title;
    element('card-text', HTMLElement).textContent = text;
    bar.hidden = !progress;
    const buttons = choices.map((choice) =>
      Object.assign(document.createElement('button'), { textContent: choice, onclick: () => resolve(choice) }));
    element('card-buttons', HTMLElement).replaceChildren(...buttons);
    card.hidden = false;
    buttons[0]?.focus({ preventScroll: true });
  });
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  bar.value = share;
}

export function hideCard() {
  card.hidden = !hasFailed;
}

export function isCardShown() {
  return !card.hidden;
}

/** @param {unknown} error */
export function reasonOf(error) {
  const reason = error instanceof Error ? error.message : String(error);
  // A name, as of a file or a site, keeps its letters.
  return reason.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase()) + (/[.?]$/.test(reason) ? '' : '.');
}

/** @param {unknown} error */
export function showFailure(error) {
  const title = error instanceof Refusal ? 'Tutti cannot run here' : 'Tutti cannot go on';
  showCard({ title, text: reasonOf(error), choices: ['Try again'] }).then(() => location.reload());
  hasFailed = true;
}

/**
 * Shows a line at the top, until it is tapped or has had time to be read.
 * @param {string} text
 */
export function warn(text) {
  const hide = () => (warning.hidden = true);
  Object.assign(warning, { textContent: text, hidden: false, onclick: hide });
  clearTimeout(warningTimer);
  warningTimer = setTimeout(hide, 12_000);
}
