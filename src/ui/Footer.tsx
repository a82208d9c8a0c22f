import { FOOTER_LINKS } from "./nav-links.ts";

export function Footer({ siteName }: { siteName: string }) {
  return (
    <footer className="mt-10 border-t text-muted print:hidden">
      <div className="mx-auto flex max-w-page flex-wrap items-center justify-between gap-x-8 gap-y-2 px-4 py-6">
        <p className="text-pretty">{siteName}: AI and machine-learning jobs, since 2025.</p>
        <nav aria-label="Footer" className="flex flex-wrap gap-x-5">
          {FOOTER_LINKS.map(({ href, label }) => <a key={href} href={href} className="py-2 hover:text-ink">{label}</a>)}
        </nav>
      </div>
    </footer>
  );
}
