// deno-lint-ignore-file react-no-danger -- the markup is React's own rendering of the island
import { type ComponentType, type ReactElement, useId } from "react";
import { renderToString } from "react-dom/server";
import { numberOf } from "#ui/Reused.tsx";
import { inScript, reusing } from "./markup.ts";

const modules = import.meta.glob<{ default: unknown }>("../../islands/*.tsx", { eager: true });
const names = new Map(
  Object.entries(modules).map(([path, island]) => [island.default, path.replace(/.*\/|\.tsx$/g, "")]),
);

interface IslandProps<Props> {
  /** The default export of a file directly under `islands/`. */
  of: ComponentType<Props>;
  /** Sent to the browser as JSON, so views only: never a stored record. */
  props: NoInfer<Props>;
  /** `touched` loads nothing until the pointer or the focus reaches it, so it must be usable as plain HTML. */
  when?: "visible" | "touched";
  /** Many requests have these very props, so the markup is kept. */
  isCommon?: boolean;
}

/** Renders a component here, and has the browser hydrate it in a root of its own. */
export function Island<Props extends object>({ of: Component, props, when = "visible", isCommon }: IslandProps<Props>) {
  const prefix = useId();
  const name = names.get(Component);
  if (!name) throw new Error(`${Component.name} is not the default export of a file in islands/`);
  const json = JSON.stringify(props);
  const root = <Root {...{ name, when, prefix, json }} content={<Component {...props} />} />;
  return isCommon ? reusing([numberOf(Component), when, prefix, json].join(" "), root) : root;
}

interface RootProps extends Record<"name" | "when" | "prefix" | "json", string> {
  content: ReactElement;
}

function Root({ name, when, prefix, json, content }: RootProps) {
  // Rendered apart from the page, as it will be hydrated, so that `useId` agrees on both sides.
  const html = renderToString(content, { identifierPrefix: prefix });
  const __html = `${html}<script type="application/json">${inScript(json)}</script>`;
  return <div data-island={name} data-when={when} data-prefix={prefix} dangerouslySetInnerHTML={{ __html }} />;
}
