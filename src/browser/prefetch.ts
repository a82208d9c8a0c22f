/**
 * The server counts no prefetch, and hears nothing when a prefetched page is opened, so a job's page tells it. The
 * rules in `src/web/prefetch.ts` therefore apply only in a browser that can say how a page arrived.
 */
export function allowPrefetching(): void {
  const [arrival] = performance.getEntriesByType("navigation");
  if (!arrival || !("deliveryType" in arrival)) return;
  document.body.toggleAttribute("data-prefetching", true);

  const isJob = /^\/jobs\/[^/]+$/.test(location.pathname);
  if (isJob && arrival.deliveryType === "navigational-prefetch") navigator.sendBeacon(`/api${location.pathname}/views`);
}
