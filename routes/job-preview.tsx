import { renderToString } from "react-dom/server";
import { type JobPreview, previewJob } from "#market/jobs/preview.ts";
import { Notice } from "#ui/Notice.tsx";
import { Page } from "#ui/Page.tsx";
import { routes } from "#web/routes.ts";
import { handleJobForm, isFromIsland } from "./_parts/job-form.ts";
import { JobDetails, JobHeading, JobText } from "./_parts/JobPosting.tsx";

export default routes().post("/job-preview", (c) =>
  handleJobForm(c, {
    async submit(values) {
      const preview = <Preview {...await previewJob(c.var.ctx, values)} />;
      if (isFromIsland(c)) return c.json({ html: renderToString(preview) });
      return c.render(
        <Page>
          <Notice title="Preview" className="mb-8">Nothing is saved yet. Close this tab to go back to the form.</Notice>
          {preview}
        </Page>,
        { title: "Preview", isPrivate: true },
      );
    },
  }));

function Preview({ job, from }: JobPreview) {
  return (
    <div className="grid grid-cols-1 gap-8 lg:grid-cols-[minmax(0,1fr)_20rem] lg:grid-rows-[auto_1fr]">
      <JobHeading job={job} now={job.createdAt} />
      <div className="lg:row-span-2">
        <JobDetails job={job} from={from} />
      </div>
      <div className="grid max-w-text grid-cols-1 content-start gap-10">
        <JobText job={job} />
      </div>
    </div>
  );
}
