import type { ComponentType, ReactElement } from "react";

type Reuse = (key: string, element: ReactElement) => ReactElement;

let reuse: Reuse | undefined;

/** The server calls this. In a browser, `Reused` renders as any component does. */
export function reuseMarkupWith(render: Reuse): void {
  reuse = render;
}

interface ReusedProps<Props> {
  /** Its markup must follow from its props alone: no context, no `useId` and no clock. */
  of: ComponentType<Props>;
  /** Plain JSON, and event handlers. */
  props: NoInfer<Props>;
}

const numbers = new Map<unknown, number>();

/** Tells components apart in keys. A name would not do: in development, one that is edited keeps its name. */
export function numberOf(component: unknown): number {
  const number = numbers.get(component) ?? numbers.size;
  numbers.set(component, number);
  return number;
}

/** A component whose markup the server keeps by its props, which is why it can be neither stale nor someone else's. */
export function Reused<Props extends object>({ of: Component, props }: ReusedProps<Props>) {
  const element = <Component {...props} />;
  return reuse ? reuse(numberOf(Component) + JSON.stringify(props), element) : element;
}
