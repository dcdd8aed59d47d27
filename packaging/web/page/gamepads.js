/** @import { Input } from './input.js' */

/** The numbers are those of `PadButton`, in engine/platform/pad_button.h. */
const standardButtons = [0, 1, 2, 3, 9, 10, 15, 16, 4, 6, 7, 8, 11, 12, 13, 14, 5];
const stickHalves = [{ button: 17, axis: 1, way: -1 }, { button: 18, axis: 1, way: 1 }, { button: 19, axis: 0, way: -1 }, { button: 20, axis: 0, way: 1 }];
const firstNumbered = 32;
const numberedCount = 64;
/** A browser sends no events for buttons. */
const pollMilliseconds = 4;

/**
 * @param {Gamepad} pad
 * @param {Set<number>} before
 */
function heldOn(pad, before) {
  const buttons = pad.buttons.slice(0, numberedCount).flatMap(({ pressed }, index) =>
    pressed ? [(pad.mapping === 'standard' ? standardButtons[index] : undefined) ?? firstNumbered + index] : []);
  // A stick presses further out than it releases, so that a trembling thumb does not chatter.
  const leaning = stickHalves.filter(({ button, axis, way }) => pad.axes[axis] * way > (before.has(button) ? 1 / 3 : 1 / 2));
  return new Set([...buttons, ...leaning.map(({ button }) => button)]);
}

/** @param {Input} input */
export function watchGamepads(input) {
  /** @type {Map<number, Set<number>>} */
  const held = new Map();
  let timer = 0;

  /** @type {(pad: Gamepad, time: number, now: Set<number>) => void} */
  const report = ({ index }, time, now) => {
    const before = held.get(index) ?? new Set();
    const side = [...held.keys()].some((other) => other < index) ? 1 : 0;
    for (const button of new Set([...before, ...now])) {
      if (before.has(button) !== now.has(button)) {
        input.isUsingFinger = false;
        input.send(time, (stamp) => input.program._tutti_pad(stamp, index, button, now.has(button), side));
      }
    }
    held.set(index, now);
  };
  const poll = () => {
    const pads = navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];
    pads.forEach((pad) => report(pad, pad.timestamp, heldOn(pad, held.get(pad.index) ?? new Set())));
    clearTimeout(timer);
    timer = pads.length > 0 ? setTimeout(poll, pollMilliseconds) : 0;
  };

  addEventListener('gamepadconnected', ({ gamepad, timeStamp }) => {
    input.send(timeStamp, (stamp) => input.program._tutti_pad_connection(stamp, gamepad.index, true));
    poll();
  });
  addEventListener('gamepaddisconnected', ({ gamepad, timeStamp }) => {
    report(gamepad, timeStamp, new Set());
    held.delete(gamepad.index);
    input.send(timeStamp, (stamp) => input.program._tutti_pad_connection(stamp, gamepad.index, false));
  });
  poll();
}
