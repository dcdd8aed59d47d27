// A phone shows its own keyboard only for a field of the page.

import { element } from './card.js';

/** @import { Input } from './input.js' */

const form = element('search', HTMLFormElement);
const field = element('search-text', HTMLInputElement);

export function closeSearchField() {
  form.hidden = true;
  field.blur();
}

/**
 * @param {Input} input
 * @param {string} text
 */
export function openSearchField(input, text) {
  form.hidden = false;
  form.onsubmit = (event) => {
    event.preventDefault();
    closeSearchField();
  };
  field.value = text;
  field.oninput = () => input.type(field.value, true);
  field.focus();
  input.screen.canvas.addEventListener('pointerdown', closeSearchField, { once: true });
}
