import { useLayoutEffect, useRef } from "react";

/** On a phone an item takes the place of its list. When it closes, the focus goes back to the row with this id. */
export function useReturnFocus(openRowId: string | null): void {
  const lastRowId = useRef(openRowId);
  useLayoutEffect(() => {
    const closed = openRowId ? null : lastRowId.current;
    lastRowId.current = openRowId;
    const holder = document.activeElement;
    if (closed && (holder === document.body || !holder?.checkVisibility())) document.getElementById(closed)?.focus();
  }, [openRowId]);
}
