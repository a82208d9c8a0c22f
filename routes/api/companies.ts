import { listCompanies, showCompany } from "#domain/companies/directory.ts";
import { editCompany } from "#domain/companies/edit.ts";
import { CompanyInput, CompanyQuery } from "#domain/companies/schema.ts";
import { companyProfile } from "#domain/companies/views.ts";
import { Paging } from "#domain/paging.ts";
import { Company, CompanyProfile, ListedCompany } from "#web/answers/companies.ts";
import { about, jsonPage } from "#web/api.ts";
import { jsonBody, queryOf } from "#web/request.ts";
import { routes } from "#web/routes.ts";

export default routes()
  .get(
    "/api/companies",
    about("Companies that are hiring", { query: CompanyQuery, pageOf: ListedCompany }),
    async (c) => {
      return jsonPage(c, await listCompanies(c.var.ctx, queryOf(c)));
    },
  )
  .get(
    "/api/companies/:slug",
    about("One company, with a page of its jobs", { query: Paging, answer: Company }),
    async (c) => {
      return c.json(await showCompany(c.var.ctx, c.req.param("slug"), queryOf(c)));
    },
  )
  .put(
    "/api/companies/:slug",
    about("Edit your company", { body: CompanyInput, answer: CompanyProfile }),
    async (c) => {
      return c.json(companyProfile(await editCompany(c.var.ctx, c.req.param("slug"), await jsonBody(c))));
    },
  );
