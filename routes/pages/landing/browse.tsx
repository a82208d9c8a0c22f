import { BriefcaseBusiness } from "lucide-react";
import { landings } from "#domain/feeds/landings.ts";
import type { Topic } from "#domain/feeds/topics.ts";
import { EmptyState } from "#ui/EmptyState.tsx";
import { Page, PageHeader } from "#ui/Page.tsx";
import { renderPage } from "#web/render.tsx";
import { routes } from "#web/routes.ts";
import { TopicLinks } from "./TopicLinks.tsx";

/** The others are linked from their jobs and listed in the sitemap. */
const MOST_OF_A_KIND = 50;
const TITLE = "Jobs by skill and place";

export default routes().get("/browse", async (c) => {
  const all = [...(await landings(c.var.ctx)).values()];
  const of = (sought: Topic["kind"]) => all.filter(({ kind }) => kind === sought).slice(0, MOST_OF_A_KIND);
  return renderPage(
    c,
    { title: TITLE, description: "Open jobs in AI and machine learning, by skill, country and city." },
    <Page>
      <PageHeader title={TITLE} />
      <div className="grid grid-cols-1 gap-10">
        <TopicLinks title="Skills" topics={of("skill")} />
        <TopicLinks title="Remote and by country" topics={[...of("remote"), ...of("country")]} />
        <TopicLinks title="Cities" topics={of("town")} />
      </div>
      {all.length === 0 && (
        <EmptyState icon={BriefcaseBusiness} title="Nothing to browse yet">
          The skills and places of open jobs will appear here.
        </EmptyState>
      )}
    </Page>,
  );
});
