import type { Toast } from "#ui/Toast.tsx";

const SHOWN_MS = 5000;
const SWIPE_PX = 50;

let timer: ReturnType<typeof setTimeout> | undefined;

const part = (name: string) => document.querySelector(`#toasts [${name}]`) as HTMLElement;

/** Replaces the toast that is showing, if any. */
export function showToast({ title, description = "", isError }: Toast): void {
  const toast = part("data-toast");
  toast.dataset.toast = isError ? "error" : "success";
  part("data-toast-title").textContent = title;
  part("data-toast-description").textContent = description;
  toast.hidden = false;

  // As the newest popover, the region lies above any open dialog.
  const region = toast.parentElement as HTMLElement;
  region.popover = "manual";
  region.hidePopover();
  region.showPopover();
  dismissLater();
}

export function watchToasts(): void {
  const toast = part("data-toast");
  let swipeStart = Infinity;
  toast.querySelector("button")?.addEventListener("click", dismiss);
  toast.addEventListener("pointerdown", ({ clientX }) => swipeStart = clientX);
  toast.addEventListener("pointerup", ({ clientX }) => clientX - swipeStart > SWIPE_PX && dismiss());
  for (const type of ["pointerenter", "focusin"]) toast.addEventListener(type, () => clearTimeout(timer));
  for (const type of ["pointerleave", "focusout"]) toast.addEventListener(type, dismissLater);
  addEventListener("keydown", ({ key }) => key === "F8" && toast.focus());
  if (!toast.hidden) dismissLater();
}

function dismissLater(): void {
  clearTimeout(timer);
  timer = setTimeout(dismiss, SHOWN_MS);
}

function dismiss(): void {
  part("data-toast").hidden = true;
}
