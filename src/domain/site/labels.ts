/** The pages that an admin edits, by their paths. */
export const SITE_PAGES = {
  about: "About",
  contact: "Contact",
  terms: "Terms of Service",
  privacy: "Privacy Policy",
} as const;
export type SitePageName = keyof typeof SITE_PAGES;
