import type { ComponentProps, ReactNode } from "react";
import { classes } from "./classes.ts";

const VARIANTS = {
  primary: "border-accent bg-accent text-canvas hover:bg-accent/90",
  secondary: "bg-canvas hover:bg-surface",
  quiet: "border-transparent text-muted hover:bg-surface hover:text-ink",
  danger: "bg-canvas text-danger hover:bg-danger/10",
};

export interface ButtonLook {
  /** One `primary` to a screen: its main action. */
  variant?: keyof typeof VARIANTS;
  size?: "normal" | "small";
  className?: string;
}

export function buttonClasses({ variant = "secondary", size, className }: ButtonLook): string {
  return classes("button", VARIANTS[variant], size === "small" && "gap-1.5 px-2.5 sm:min-h-8", className);
}

export type ButtonProps = ComponentProps<"button"> & ButtonLook & { busy?: boolean };

/** Submits its form, unless given another `type`. */
export function Button({ variant, size, className, busy, ...rest }: ButtonProps) {
  return <button type="submit" className={buttonClasses({ variant, size, className })} aria-busy={busy} {...rest} />;
}

export function ButtonLink({ variant, size, className, ...rest }: ComponentProps<"a"> & ButtonLook) {
  return <a className={buttonClasses({ variant, size, className })} {...rest} />;
}

/** A button that is a whole form: one click posts `values` to `action`. */
export function PostButton(
  { action, values = {}, ...button }: ButtonProps & { action: string; values?: Record<string, string> },
) {
  return (
    <form method="post" action={action} className="contents">
      <HiddenFields values={values} />
      <Button {...button} />
    </form>
  );
}

export function HiddenFields({ values }: { values: Record<string, string | null | undefined> }): ReactNode {
  return Object.entries(values).map(([name, value]) =>
    value ? <input key={name} type="hidden" name={name} value={value} /> : null
  );
}
