import type { Transaction } from "#kv/transaction.ts";
import { type User, users } from "../accounts/store.ts";
import type { Services } from "../context.ts";
import { domainProvedBy } from "./policy.ts";
import { companies, type Company, membershipsOfUser, membersOfCompany } from "./store.ts";

/** The domain that one of the company's members proves for its website, as the two stand now. */
export async function provedDomainOf({ store }: Services, company: Company): Promise<string | null> {
  const members = await store.list(membersOfCompany, [company.id], { limit: Infinity });
  const people = await store.getMany(users, members.map(({ userId }) => userId));
  return people.map((person) => domainProvedBy(person, company.url)).find(Boolean) ?? null;
}

/** For someone who has just proved their address. Run it in `transactAlone`: they may have many companies. */
export async function verifyCompaniesOf(tx: Transaction, { store }: Services, user: User): Promise<void> {
  for (const { companyId } of await store.list(membershipsOfUser, [user.id], { limit: 100 })) {
    const company = await tx.get(companies, companyId);
    const verifiedDomain = company && domainProvedBy(user, company.url);
    if (verifiedDomain && !company.verifiedDomain) tx.put(companies, { ...company, verifiedDomain });
  }
}
