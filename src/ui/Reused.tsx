// deno-lint-ignore-file react-no-danger -- the markup is React's own rendering of the component
import type { ComponentType, ReactElement } from "react";

type Reuse = (key: string, element: ReactElement) => string;

let reuse: Reuse | undefined;

/** The server calls this. In a browser, `Reused` renders as any component does. */
export function reuseMarkupWith(render: Reuse): void {
  reuse = render;
}

interface ReusedProps<Props> {
  in: "li" | "div";
  /** Its markup must follow from its props alone: no context, no `useId` and no clock. */
  of: ComponentType<Props>;
  /** Plain JSON. */
  props: NoInfer<Props>;
}

/** A component whose markup the server keeps by its props, which is why it can be neither stale nor someone else's. */
export function Reused<Props extends object>({ in: Tag, of: Component, props }: ReusedProps<Props>) {
  const element = <Component {...props} />;
  if (!reuse) return <Tag>{element}</Tag>;
  return <Tag dangerouslySetInnerHTML={{ __html: reuse(Component.name + JSON.stringify(props), element) }} />;
}
