import type { Catalog } from "#search/catalog.ts";
import { everyJobCatalog, userCatalog } from "./admin/catalogs.ts";
import { applicantCatalog, applicantWordsCatalog } from "./applications/catalog.ts";
import { jobCatalog } from "./jobs/catalog.ts";
import { talentCatalog } from "./talent/catalog.ts";
import { candidateCatalog, openingCatalog } from "./matching/catalog.ts";
import { paymentCatalog } from "./billing/catalog.ts";
import { promoCodeCatalog } from "./promotions/catalog.ts";

/** Everything in the search index. A worker imports this to rebuild it, so catalogs must not import `.tsx` files. */
export const catalogs: readonly Catalog[] = [
  applicantCatalog,
  applicantWordsCatalog,
  jobCatalog,
  everyJobCatalog,
  userCatalog,
  talentCatalog,
  openingCatalog,
  candidateCatalog,
  paymentCatalog,
  promoCodeCatalog,
];
