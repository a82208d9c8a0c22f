import type { ComponentProps } from "react";

/** A link to an address that a user gave. */
export function ExternalLink(props: ComponentProps<"a">) {
  return <a target="_blank" rel="nofollow ugc noopener" {...props} />;
}
