export function improveDialogs(): void {
  // The server opens a dialog to show a refused form again. Only script can make it modal.
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog[open]")) {
    dialog.removeAttribute("open");
    dialog.showModal();
  }
  document.addEventListener("close", returnToMenuButton, { capture: true });
  if ("commandForElement" in HTMLButtonElement.prototype) return;

  // For browsers without invoker commands.
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button[commandfor]") : null;
    const dialog = document.getElementById(button?.getAttribute("commandfor") ?? "");
    if (!(dialog instanceof HTMLDialogElement)) return;
    if (button?.getAttribute("command") === "close") dialog.close();
    else dialog.showModal();
  });
}

/** A dialog gives the focus back to what opened it, but a menu's item is hidden by then. */
function returnToMenuButton({ target }: Event): void {
  if (!(target instanceof HTMLDialogElement)) return;
  const menu = document.querySelector(`[popover]:has([commandfor="${CSS.escape(target.id)}"])`);
  if (menu) document.querySelector<HTMLElement>(`[popovertarget="${CSS.escape(menu.id)}"]`)?.focus();
}
