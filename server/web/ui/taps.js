// Keeps a tap from landing on a control that was not there when the finger started, as the second
// half of a double tap would when the first has changed the screen.

/** @typedef {{control: Element | null | undefined, text: string | null | undefined}} Target */

export const DOUBLE_TAP_MS = 450;

const CONTROL = "button, a, input, select, label, canvas";

/** Where the finger last went down, and what it found there.
 * @type {{x: number, y: number, seen: Target, pressed: Target | null} | null} */
let tap = null;
/** This runs for as long as another tap would count as a double one. @type {Animation | null} */
let afterTap = null;

/** @type {(element: EventTarget | null) => Target} */
function targetOf(element) {
  const control = element instanceof Element ? element.closest(CONTROL) : null;
  return { control, text: control?.textContent };
}

/** An element can be used again for another control, so its text counts too.
 * @type {(a: Target, b: Target) => boolean} */
const isSame = (a, b) => a.control === b.control && a.text === b.text;

export function watchTaps() {
  const root = document.documentElement;
  addEventListener("pointerdown", ({ clientX: x, clientY: y, target }) => {
    tap = { x, y, seen: targetOf(document.elementFromPoint(x, y)), pressed: targetOf(target) };
    if (target !== root) afterTap?.cancel();
  });
  addEventListener("pointerup", ({ target }) => {
    if (target === root) return;
    afterTap = root.animate(null, DOUBLE_TAP_MS);
    guardTaps();
  });
  // A tap that is ignored must not take the focus from a field either.
  addEventListener("mousedown", (event) => {
    if (event.target === root && afterTap?.playState === "running") event.preventDefault();
  });
  addEventListener("click", checkClick, { capture: true });
}

/** @param {MouseEvent} event */
function checkClick(event) {
  // A key makes a click with no detail, and a label makes a second click on its field.
  if (!event.detail || !tap?.pressed) return;
  if (!isSame(tap.pressed, targetOf(event.target))) {
    event.preventDefault();
    event.stopPropagation();
  }
  tap.pressed = null;
}

/** Call it after each redraw. If the last tap's place has changed, no tap lands for a moment. */
export function guardTaps() {
  if (!tap || afterTap?.playState !== "running") return;
  if (isSame(tap.seen, targetOf(document.elementFromPoint(tap.x, tap.y)))) return;
  if (afterTap.effect instanceof KeyframeEffect)
    afterTap.effect.setKeyframes({ pointerEvents: ["none", "none"] });
}
