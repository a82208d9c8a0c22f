import type { ComponentType } from "react";

const modules = import.meta.glob<{ default: ComponentType }>("../../islands/*.tsx");

/** Hydrates each island when it comes into view or is first touched, whichever its page asked for. */
export function wakeIslands(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-island]")) {
    const asleep = new AbortController();
    const wake = async () => {
      if (asleep.signal.aborted) return;
      asleep.abort();
      const [{ hydrate }, island] = await Promise.all([
        import("./hydrate.tsx"),
        modules[`../../islands/${element.dataset.island}.tsx`]?.(),
      ]);
      if (island) hydrate(element, island.default);
    };
    for (const type of ["pointerover", "focusin"]) element.addEventListener(type, wake, { signal: asleep.signal });
    if (element.dataset.when !== "visible") continue;

    // The wrapper has no box of its own, so its children are watched.
    const observer = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && wake(), {
      rootMargin: "200px",
    });
    for (const child of element.children) observer.observe(child);
    asleep.signal.addEventListener("abort", () => observer.disconnect());
  }
}
