import { isCardShown } from './card.js';

/** @import { Input } from './input.js' */

/** @type {(prefix: string, ends: Iterable<string | number>) => string[]} */
const named = (prefix, ends) => [...ends].map((end) => prefix + end);

/** Runs of `KeyboardEvent.code`, each after the USB usage number of its first. */
const runs = {
  4: [
    ...named('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'), ...named('Digit', '1234567890'),
    'Enter', 'Escape', 'Backspace', 'Tab', 'Space', 'Minus', 'Equal', 'BracketLeft', 'BracketRight', 'Backslash',
  ],
  51: [
    'Semicolon', 'Quote', 'Backquote', 'Comma', 'Period', 'Slash', 'CapsLock',
    ...named('F', [...'123456789', 10, 11, 12]), 'PrintScreen', 'ScrollLock', 'Pause',
    'Insert', 'Home', 'PageUp', 'Delete', 'End', 'PageDown', ...named('Arrow', ['Right', 'Left', 'Down', 'Up']), 'NumLock',
    ...named('Numpad', ['Divide', 'Multiply', 'Subtract', 'Add', 'Enter', ...'1234567890', 'Decimal']),
    'IntlBackslash', 'ContextMenu',
  ],
  135: ['IntlRo', 'KanaMode', 'IntlYen', 'Convert', 'NonConvert'],
  224: ['Left', 'Right'].flatMap((side) => ['Control', 'Shift', 'Alt', 'Meta'].map((key) => key + side)),
};
const usages = new Map(Object.entries(runs).flatMap(([first, codes]) =>
  codes.map((code, place) => [code, Number(first) + place])));

/** Its shortcuts with a letter or a digit. F5 and F12 are the game's. */
const isBrowsers = (/** @type {KeyboardEvent} */ event) => (event.ctrlKey || event.metaKey) && /^(Key|Digit)/.test(event.code);

/** @param {Input} input */
export function watchKeys(input) {
  /** @type {Set<number>} */
  const held = new Set();
  const isForPage = (/** @type {Event} */ event) => isCardShown() || event.target instanceof HTMLInputElement;

  const hear = (/** @type {KeyboardEvent} */ event) => {
    const key = usages.get(event.code);
    const pressed = event.type === 'keydown';
    const control = event.ctrlKey || event.metaKey;
    if (pressed && isForPage(event)) {
      return;
    }
    if (key !== undefined && (pressed ? held.add(key) : held.delete(key))) {
      input.isUsingFinger = false;
      input.send(event.timeStamp, (stamp) =>
        input.program._tutti_key(stamp, key, pressed, event.repeat, event.shiftKey, control, event.altKey));
      if (!isBrowsers(event)) {
        event.preventDefault();
      }
    }
    if (pressed && [...event.key].length === 1 && (!control || event.getModifierState('AltGraph'))) {
      input.type(event.key);
    }
  };
  addEventListener('keydown', hear);
  addEventListener('keyup', hear);
  addEventListener('paste', (event) => isForPage(event) || input.type(event.clipboardData?.getData('text').trim() ?? ''));
  // Their releases would go to another window.
  addEventListener('blur', ({ timeStamp }) => {
    for (const key of held) {
      input.send(timeStamp, (stamp) => input.program._tutti_key(stamp, key, false, false, false, false, false));
    }
    held.clear();
  });
}
