export function improveForms(): void {
  focusFirstError(document);

  // On the window, so that it runs after any island that handles the form itself.
  addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (event.defaultPrevented || form.getAttribute("method") !== "post" || form.hasAttribute("target")) return;
    if (event.submitter?.hasAttribute("formtarget")) return;
    if (form.hasAttribute("data-sent")) return event.preventDefault();
    form.toggleAttribute("data-sent", true);
    event.submitter?.setAttribute("aria-busy", "true");
  });

  // People type a web address without its scheme.
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "url") return;
    if (/^[\w-]+(\.[\w-]+)+(\/|$)/.test(target.value)) target.value = `https://${target.value}`;
  });

  // A link that leads to another site's sign-in. With a modifier key it opens elsewhere, and this page stays.
  addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
    if (ctrlKey || metaKey || shiftKey) return;
    (target as Element).closest("a[data-shows-busy]")?.setAttribute("aria-busy", "true");
  });

  // Back may restore the page just as it was left.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    for (const form of document.querySelectorAll("[data-sent]")) form.removeAttribute("data-sent");
    for (const button of document.querySelectorAll("button[aria-busy], a[aria-busy]")) {
      button.removeAttribute("aria-busy");
    }
  });
}

export function focusFirstError(within: ParentNode): void {
  within.querySelector<HTMLElement>("[aria-invalid=true], [data-invalid] input")?.focus();
}
