const CONTROLS = "a[href], button, summary, input, select, textarea";
/** A text field would raise a phone's keyboard, and a second Enter on a submit button would send its form. */
const PASSED_OVER = "textarea, input:not([type=checkbox], [type=radio], [type=file]), [type=submit]";

/**
 * When the control that has the focus is removed, disabled or hidden, a browser drops the focus to the page. This hands
 * it to the next control in the island, or else to the one before.
 */
export function keepFocusIn(island: HTMLElement): void {
  // A range keeps its place when the element there is removed. A dialog has its own, so that its opener's is not lost.
  const places = new WeakMap<Element, Range>();
  const scope = () => island.querySelector("dialog[open]") ?? island;
  let holder: Element | null = null;

  function remember() {
    holder = island.contains(document.activeElement) ? document.activeElement : null;
    if (!holder) return;
    const place = new Range();
    place.setStartBefore(holder);
    place.collapse(true);
    places.set(scope(), place);
  }

  function handOn() {
    const place = places.get(scope());
    if (!holder || !place || isUsable(holder)) return;
    const controls = [...scope().querySelectorAll<HTMLElement>(CONTROLS)]
      .filter((control) => isUsable(control) && !control.matches(PASSED_OVER));
    const next = controls.find((control) => place.comparePoint(control, 0) > 0) ?? controls.at(-1);
    next?.focus({ preventScroll: true });
  }

  remember();
  addEventListener("focusin", remember);
  addEventListener("pointerdown", ({ target }) => holder?.contains(target as Node) || (holder = null));
  // A frame later, so that an island that knows a better place has chosen it first.
  new MutationObserver(() => holder && requestAnimationFrame(handOn))
    .observe(island, { subtree: true, childList: true, attributeFilter: ["disabled", "class", "open"] });
}

function isUsable(element: Element): boolean {
  return element.checkVisibility() && !element.matches(":disabled, [inert] *");
}
