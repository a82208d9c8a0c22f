import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** The next step. */
  action?: ReactNode;
  /** Why there is nothing here. */
  children?: ReactNode;
  /** `h1` when it is all that the page has to say. */
  heading?: "h1" | "h2";
}

export function EmptyState({ icon: Icon, title, action, children, heading: Heading = "h2" }: EmptyStateProps) {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center px-4 py-16 text-center">
      <span className="mb-4 grid size-10 place-items-center rounded-lg border bg-surface text-muted">
        <Icon />
      </span>
      <Heading className={Heading === "h1" ? "text-xl font-semibold tracking-tight" : "text-base font-semibold"}>
        {title}
      </Heading>
      {children && <p className="mt-1.5 max-w-full text-muted">{children}</p>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
