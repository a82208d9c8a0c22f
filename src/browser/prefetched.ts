/** The server counts no prefetch, and hears nothing when a prefetched page is opened, so a job's page tells it. */
export function reportPrefetchedView(): void {
  const [arrival] = performance.getEntriesByType("navigation");
  const wasPrefetched = arrival && "deliveryType" in arrival && arrival.deliveryType === "navigational-prefetch";
  if (wasPrefetched && /^\/jobs\/[^/]+$/.test(location.pathname)) {
    navigator.sendBeacon(`/api${location.pathname}/views`);
  }
}
