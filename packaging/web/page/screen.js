// The canvas's size, fullscreen, and whether anyone can see it.

import { element } from './card.js';

/** Finer pixels cost a phone more than they show. */
const highestDensity = 3;

export class Screen {
  canvas = element('stage', HTMLCanvasElement);
  onResize = () => {};
  onHidden = () => {};
  #rotatePrompt = element('rotate', HTMLElement);
  #box = this.canvas.getBoundingClientRect();
  /** It waits for a tap or a key, without which a browser refuses. */
  #wantsFullscreen = false;

  constructor() {
    const resized = () => {
      this.#box = this.canvas.getBoundingClientRect();
      this.onResize();
      this.#checkHidden();
    };
    new ResizeObserver(resized).observe(this.canvas);
    addEventListener('resize', resized);
    document.addEventListener('fullscreenchange', resized);
    document.addEventListener('visibilitychange', () => this.#checkHidden());

    // A finger's first tap asks for it. Whoever then leaves fullscreen is left alone.
    addEventListener('touchend', () => this.enterFullscreen(), { once: true });
    for (const gesture of ['pointerup', 'keydown']) {
      addEventListener(gesture, () => this.#wantsFullscreen && this.enterFullscreen());
    }
  }

  get isHidden() {
    return document.hidden || getComputedStyle(this.#rotatePrompt).display !== 'none';
  }

  get #density() {
    return Math.min(devicePixelRatio, highestDensity);
  }

  /** Width, height, density, and whether it is fullscreen. */
  measure() {
    const pixels = [this.#box.width, this.#box.height].map((side) => Math.max(Math.round(side * this.#density), 1));
    return [...pixels, this.#density, Boolean(document.fullscreenElement)];
  }

  /**
   * In the canvas's pixels.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  placeOf(event) {
    return [(event.clientX - this.#box.left) * this.#density, (event.clientY - this.#box.top) * this.#density];
  }

  async enterFullscreen() {
    this.#wantsFullscreen = document.fullscreenEnabled;
    if (!document.fullscreenEnabled || navigator.userActivation?.isActive === false) {
      return;
    }
    this.#wantsFullscreen = false;
    try {
      await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
      await screen.orientation.lock('landscape');
    } catch {
      // Few browsers allow both, and the game does without.
    }
  }

  async leaveFullscreen() {
    this.#wantsFullscreen = false;
    if (document.fullscreenElement) {
      await document.exitFullscreen();
    }
  }

  keepAwake() {
    // The lock ends when the page is hidden, and Safari gives it only after a tap.
    const request = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
    document.addEventListener('visibilitychange', request);
    addEventListener('pointerup', request, { once: true });
    request();
  }

  #checkHidden() {
    if (this.isHidden) {
      this.onHidden();
    }
  }
}
