import { type ComponentType, type ReactNode, useEffect } from "react";
import { hydrateRoot } from "react-dom/client";
import { keepFocusIn } from "./focus.ts";

export function hydrate(element: HTMLElement, Component: ComponentType): void {
  const data = element.querySelector(":scope > script:last-of-type");
  const props = JSON.parse(data?.textContent ?? "{}");
  data?.remove();
  keepFocusIn(element);
  hydrateRoot(
    element,
    <Awake element={element}>
      <Component {...props} />
    </Awake>,
    {
      identifierPrefix: element.dataset.prefix,
    },
  );
}

/** Marks the island once its handlers are attached. */
function Awake({ element, children }: { element: HTMLElement; children: ReactNode }) {
  useEffect(() => void element.toggleAttribute("data-awake", true), [element]);
  return children;
}
