// All that the program can ask of the page, by `page::ask`. It gets back the result as text.

import { hideCard, reasonOf, showCard, showFailure, warn } from './card.js';
import { closeSearchField, openSearchField } from './search-field.js';

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    await showCard({ title: 'Copy', text: 'This browser copies only on a tap of its own.', choices: ['Copy'] });
    hideCard();
    await navigator.clipboard.writeText(text).catch((error) => warn(`Nothing was copied. ${reasonOf(error)}`));
  }
}

/**
 * @param {object} parts
 * @param {import('./file-system.js').FileSystem} parts.files
 * @param {import('./inbox.js').Inbox} parts.inbox
 * @param {import('./input.js').Input} parts.input
 * @param {import('./keeper.js').Keeper} parts.keeper
 * @param {import('./link.js').Link} parts.link
 * @param {import('./screen.js').Screen} parts.screen
 * @returns {Record<string, (argument: string) => unknown>}
 */
export function offerServices({ files, inbox, input, keeper, link, screen }) {
  return {
    readAhead: (descriptor) => files.readAhead(Number(descriptor)),
    async readWhole(descriptor) {
      await files.nodeOf(Number(descriptor)).bytes?.load();
      return true;
    },
    flush: (descriptor) => keeper.flush(files.nodeOf(Number(descriptor))),
    pickFiles: (wanted) => void inbox.pick(wanted),
    async download(path) {
      const file = files.place(path.replace('/tutti/', ''));
      const href = URL.createObjectURL((await file.bytes?.blob()) ?? new Blob());
      Object.assign(document.createElement('a'), { href, download: file.name }).click();
    },

    measure: () => screen.measure(),
    enterFullscreen: () => void screen.enterFullscreen(),
    leaveFullscreen: () => void screen.leaveFullscreen(),

    startTyping: () => (input.isTyping = true),
    stopTyping() {
      input.isTyping = false;
      closeSearchField();
    },
    editText(text) {
      if (input.isUsingFinger) {
        openSearchField(input, text);
      }
      return input.isUsingFinger;
    },
    copy: (text) => void copy(text),

    linkParameter: (name) => link.parameter(name, inbox),
    refuseLink: (reason) => link.refuse(reason),
    announceResult: (json) => void setTimeout(() => dispatchEvent(new CustomEvent('tutti-result', { detail: JSON.parse(json) }))),
    fail: showFailure,
  };
}
