/** @import { Input } from './input.js' */

/** As in engine/platform/input_event.h. */
const phases = { down: 0, move: 1, up: 2, hover: 3 };
const fingerCount = 10;
const mouse = fingerCount;
/** A notch of the wheel, by `WheelEvent.deltaMode`: pixels, lines, pages. */
const notches = [100, 3, 1];

/** @param {Input} input */
export function watchPointers(input) {
  const { program, screen } = input;
  const { canvas } = screen;
  /** @type {({id: number, place: [number, number]} | null)[]} What is down, by the game's number for it. */
  const slots = Array(fingerCount + 1).fill(null);
  const slotOf = (/** @type {PointerEvent} */ event) => slots.findIndex((slot) => slot?.id === event.pointerId);

  canvas.addEventListener('pointerdown', (event) => {
    input.isUsingFinger = event.pointerType !== 'mouse';
    const slot = input.isUsingFinger ? slots.slice(0, fingerCount).indexOf(null) : mouse;
    if (slot >= 0 && event.button === 0) {
      const place = screen.placeOf(event);
      slots[slot] = { id: event.pointerId, place };
      input.send(event.timeStamp, (stamp) => program._tutti_pointer(stamp, slot, phases.down, ...place));
    }
  });
  addEventListener('pointermove', (event) => {
    const slot = slotOf(event);
    const down = slots[slot];
    if (down) {
      const steps = event.getCoalescedEvents?.() ?? [];
      for (const step of steps.length > 0 ? steps : [event]) {
        const place = (down.place = screen.placeOf(step));
        input.sendMove(step.timeStamp, (stamp) => program._tutti_pointer(stamp, slot, phases.move, ...place));
      }
    } else if (event.pointerType === 'mouse' && event.target === canvas) {
      input.sendMove(event.timeStamp, (stamp) => program._tutti_pointer(stamp, mouse, phases.hover, ...screen.placeOf(event)));
    }
  });
  const lift = (/** @type {PointerEvent} */ event) => {
    const slot = slotOf(event);
    const down = slots[slot];
    if (down) {
      const place = event.type === 'pointerup' ? screen.placeOf(event) : down.place;
      slots[slot] = null;
      input.send(event.timeStamp, (stamp) => program._tutti_pointer(stamp, slot, phases.up, ...place));
    }
  };
  addEventListener('pointerup', lift);
  addEventListener('pointercancel', lift);

  canvas.addEventListener('wheel', (event) => {
    const notch = notches[event.deltaMode];
    input.send(event.timeStamp, (stamp) =>
      program._tutti_wheel(stamp, event.deltaX / notch, -event.deltaY / notch, ...screen.placeOf(event)));
  }, { passive: true });

  // Safari zooms and magnifies whatever the style says.
  for (const habit of ['touchstart', 'touchmove', 'gesturestart', 'contextmenu', 'wheel']) {
    canvas.addEventListener(habit, (event) => event.preventDefault(), { passive: false });
  }
}
