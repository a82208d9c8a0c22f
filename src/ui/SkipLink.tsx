import type { ReactNode } from "react";

/** Lets a keyboard jump over a long run of controls. It shows only while it has the focus. */
export function SkipLink({ to, children }: { to: string; children: ReactNode }) {
  return <a href={`#${to}`} className="button absolute z-50 m-2 bg-canvas not-focus:sr-only">{children}</a>;
}
