// Hands the program each input with the time at which it happened, and says up to when it has them all.

import { watchGamepads } from './gamepads.js';
import { watchKeys } from './keys.js';
import { watchPointers } from './pointers.js';

/** @import { Screen } from './screen.js' */

/** How long after its stamp an event may still come, in milliseconds. It grows on a device that is later. */
const leastMargin = 50;
const mostMargin = 250;
const marginKeptAFrame = 0.999;

export class Input {
  /** @type {{time: number, send: (stamp: number) => void}[]} */
  #moves = [];
  #margin = leastMargin;
  #lastFrame = 0;
  /** Whether the game wants text. */
  isTyping = false;
  isUsingFinger = false;

  /**
   * @param {Program} program
   * @param {Screen} screen
   */
  constructor(program, screen) {
    this.program = program;
    this.screen = screen;
    screen.onResize = () => this.send(performance.now(), program._tutti_resize);
  }

  listen() {
    watchKeys(this);
    watchPointers(this);
    watchGamepads(this);
    const focus = (/** @type {Event} */ { timeStamp, type }) =>
      this.send(timeStamp, (stamp) => this.program._tutti_focus(stamp, type === 'focus', false));
    addEventListener('focus', focus);
    addEventListener('blur', focus);
    this.screen.onHidden = () => this.goAway();
    if (this.screen.isHidden) {
      this.goAway();
    }
    requestAnimationFrame(this.#endFrame);
  }

  /**
   * @param {number} time As `performance.now` counts.
   * @param {(stamp: number) => void} send
   */
  send(time, send) {
    this.#sendMoves();
    this.#deliver(time, send);
  }

  /**
   * A browser gives a frame's moves one finger after another, and the judge needs them in order of time.
   * @param {number} time
   * @param {(stamp: number) => void} send
   */
  sendMove(time, send) {
    this.#moves.push({ time, send });
  }

  /**
   * @param {string} text
   * @param {boolean} isWhole Whether it replaces all that was typed.
   */
  type(text, isWhole = false) {
    if (this.isTyping) {
      this.send(performance.now(), (stamp) => this.program._tutti_text(stamp, this.program.stringToNewUTF8(text), isWhole));
    }
  }

  /** Pauses the play. */
  goAway() {
    this.send(performance.now(), (stamp) => this.program._tutti_focus(stamp, false, true));
  }

  /**
   * @param {number} time
   * @param {(stamp: number) => void} send
   */
  #deliver(time, send) {
    this.#margin = Math.max(this.#margin, Math.min(1.5 * (this.#lastFrame - time), mostMargin));
    send(performance.timeOrigin + time);
  }

  #sendMoves() {
    this.#moves.splice(0).sort((a, b) => a.time - b.time).forEach(({ time, send }) => this.#deliver(time, send));
  }

  // A browser delivers what it has before each frame.
  #endFrame = (/** @type {number} */ frameStart) => {
    this.#sendMoves();
    this.#lastFrame = frameStart;
    this.#margin = Math.max(this.#margin * marginKeptAFrame, leastMargin);
    this.program._tutti_complete_until(performance.timeOrigin + frameStart - this.#margin);
    requestAnimationFrame(this.#endFrame);
  };
}
