import { type MouseEvent, type RefObject, useEffect, useRef, useState } from "react";
import { api, ApiError } from "./api.ts";

const TYPING_PAUSE_MS = 180;

interface UrlSearch<Results> {
  /** The page, whose query string holds the whole state. */
  path: string;
  /** Answers the same query string with the results. */
  endpoint: string;
  initial: { query: string; results: Results };
  /** The GET form that does the same job without script. */
  form: RefObject<HTMLFormElement | null>;
}

/** Makes a search form instant: results follow the form, the URL follows both, and Back and Forward work. */
export function useUrlSearch<Results>({ path, endpoint, initial, form }: UrlSearch<Results>) {
  const [query, setQuery] = useState(initial.query);
  const [results, setResults] = useState(initial.results);
  const [error, setError] = useState<ApiError | null>(null);
  const [isLoading, setLoading] = useState(false);
  const latest = useRef({ request: new AbortController(), wasTyped: false });

  /** Shows a query. A run of keystrokes makes one entry in the history, and one request at each pause. */
  function show(next: string, cause: "typed" | "chosen" | "history") {
    latest.current.request.abort();
    const { signal } = latest.current.request = new AbortController();
    setQuery(next);
    setLoading(true);
    setTimeout(async () => {
      if (signal.aborted) return;
      const url = next ? `${path}?${next}` : path;
      if (cause === "typed" && latest.current.wasTyped) history.replaceState(null, "", url);
      else if (cause !== "history" && url !== location.pathname + location.search) history.pushState(null, "", url);
      latest.current.wasTyped = cause === "typed";
      try {
        setResults(await api<Results>("GET", `${endpoint}?${next}`, undefined, signal));
        setError(null);
      } catch (failure) {
        if (signal.aborted) return;
        if (!(failure instanceof ApiError)) throw failure;
        setError(failure);
      }
      setLoading(false);
    }, cause === "typed" ? TYPING_PAUSE_MS : 0);
  }

  function formQuery(): string {
    // A slider cannot be blank, so it says "any" with a zero.
    const isSlider = (name: string) => (form.current?.elements.namedItem(name) as HTMLInputElement)?.type === "range";
    const fields = [...new FormData(form.current ?? undefined)]
      .filter(([name, value]) => value !== (isSlider(name) ? "0" : ""));
    return new URLSearchParams(fields as string[][]).toString();
  }

  useEffect(() => {
    // The island wakes when it is touched, so the form may have been changed already.
    if (form.current && [...form.current.elements].some(isChanged)) show(formQuery(), "typed");
    const restore = () => show(location.search.slice(1), "history");
    addEventListener("popstate", restore);
    return () => removeEventListener("popstate", restore);
  }, []);

  return {
    params: new URLSearchParams(query),
    results,
    error,
    isLoading,
    onType: () => show(formQuery(), "typed"),
    onChoose: () => show(formQuery(), "chosen"),
    retry: () => show(query, "history"),
    onSubmit(event: { preventDefault(): void }) {
      event.preventDefault();
      show(formQuery(), "chosen");
    },
    /** Put it on an element around the links that lead to this same page: chips, tabs, page numbers. */
    onClick(event: MouseEvent) {
      const link = (event.target as Element).closest("a");
      if (link?.pathname !== path || link.origin !== location.origin || link.hash) return;
      if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      show(link.search.slice(1), "chosen");
      if (link.closest("[aria-label=Pagination]")) scrollTo({ top: 0 });
    },
  };
}

function isChanged(control: Element): boolean {
  if (control instanceof HTMLSelectElement) {
    return control.selectedIndex !== Math.max(0, [...control.options].findIndex((option) => option.defaultSelected));
  }
  return control instanceof HTMLInputElement &&
    (control.value !== control.defaultValue || control.checked !== control.defaultChecked);
}
