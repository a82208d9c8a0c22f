import type { Transaction } from "#kv/transaction.ts";
import type { Services } from "../context.ts";
import { jobsOfCompany } from "../jobs/store.ts";
import { allOf, type Holding } from "../privacy/holding.ts";
import {
  companies,
  type Membership,
  memberships,
  membershipsOfUser,
  membersOfCompany,
  slugs,
  slugsOfCompany,
} from "./store.ts";
import { provedDomainOf } from "./verify.ts";

export const companyData: Holding = {
  collections: [companies, slugs, memberships],
  async download(services, { id }) {
    const ids = (await allOf(services, membershipsOfUser, id)).map(({ companyId }) => companyId);
    return { companies: (await services.store.getMany(companies, ids)).map(({ name, url }) => ({ name, url })) };
  },
  async erase(services, userId) {
    for (const membership of await allOf(services, membershipsOfUser, userId)) {
      await services.store.transactAlone((tx) => leave(tx, services, membership));
    }
  },
};

/** A company with no other member and no job was that one person's, and goes with them. */
async function leave(tx: Transaction, services: Services, { id, companyId }: Membership): Promise<void> {
  const { store } = services;
  const company = await tx.get(memberships, id) && await tx.get(companies, companyId);
  tx.delete(memberships, id);
  if (!company) return;
  if (await store.count(membersOfCompany, [companyId]) > 1 || await store.count(jobsOfCompany, [companyId]) > 0) {
    tx.put(companies, { ...company, verifiedDomain: await provedDomainOf(services, company) });
    return;
  }
  tx.delete(companies, companyId);
  for (const slug of await store.listIds(slugsOfCompany, [companyId], { limit: Infinity })) tx.delete(slugs, slug);
}
