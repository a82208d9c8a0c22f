import { Collection } from "#kv/collection.ts";
import type { SitePageName } from "./labels.ts";

export interface SiteSettings {
  id: "site";
  tagline: string | null;
  /** `#rrggbb`, as the admin chose it. */
  accent: string | null;
  logo: { id: string; type: string } | null;
  /** Whether employers who sign up now have to be approved. */
  isReviewOn: boolean;
  /** The seller, as receipts name it. */
  sellerName: string | null;
  sellerAddress: string | null;
  sellerTaxId: string | null;
}

export const settingsRecords = new Collection<SiteSettings>("siteSettings", { logged: true });

/** An admin's own text for a page. Kept apart from the settings, which every page reads. */
export interface SitePage {
  id: SitePageName;
  /** Markdown. */
  text: string;
  updatedAt: string;
}

export const sitePages = new Collection<SitePage>("sitePages", { logged: true });
