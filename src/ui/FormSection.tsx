import type { ReactNode } from "react";

interface FormSectionProps {
  id?: string;
  title: string;
  description?: ReactNode;
  children: ReactNode;
}

/** One part of a long form or of a page of settings. On a wide screen its heading stands beside the fields. */
export function FormSection({ id, title, description, children }: FormSectionProps) {
  return (
    <section
      id={id}
      className="grid grid-cols-1 gap-x-12 gap-y-4 border-t pt-8 lg:grid-cols-[16rem_minmax(0,var(--container-text))]"
    >
      <div>
        <h2 className="text-base font-semibold">{title}</h2>
        {description && <p className="mt-1 text-muted">{description}</p>}
      </div>
      {/* The scroll margin keeps a focused field clear of a sticky row of buttons. */}
      <div className="group/section grid min-w-0 grid-cols-1 content-start gap-4 **:scroll-my-28">{children}</div>
    </section>
  );
}

/** Sections under a row of tabs, whose line takes the place of the first one's. */
export function FormSections({ children }: { children: ReactNode }) {
  return (
    <div className="grid grid-cols-1 gap-8 [&>section:first-child]:border-0 [&>section:first-child]:pt-2">
      {children}
    </div>
  );
}
