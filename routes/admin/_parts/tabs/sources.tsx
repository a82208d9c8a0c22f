import { Rss } from "#ui/icons.ts";
import { boardCategories } from "#kernel/settings/categories.ts";
import type { CategoryNames } from "#reading/categories/labels.ts";
import { now } from "#kernel/context.ts";
import { rowsIn } from "#dealings/imports/intake.ts";
import { LISTS_NOTHING } from "#dealings/imports/labels.ts";
import { listSources, type SourceView } from "#dealings/imports/sources.ts";
import { counted } from "#basics/labels.ts";
import SyncWatcher from "#islands/SyncWatcher.tsx";
import { BadgeList, Status } from "#ui/Badge.tsx";
import { Button, ButtonLink, PostButton } from "#ui/Button.tsx";
import { timeAgo } from "#basics/dates.ts";
import { ConfirmButton, Dialog, DialogActions, DialogButton } from "#ui/Dialog.tsx";
import { EmptyState } from "#ui/EmptyState.tsx";
import { Checkbox, TextArea, TextField } from "#ui/fields.tsx";
import { Form } from "#ui/Form.tsx";
import type { FormState } from "#ui/form-values.ts";
import { RowFaults } from "#ui/ImportCounts.tsx";
import { Notice } from "#ui/Notice.tsx";
import { Card } from "#ui/Page.tsx";
import { Pagination } from "#ui/Pagination.tsx";
import { Island } from "#web/Island.tsx";
import { FilterFields } from "#routes/_parts/FilterFields.tsx";
import { type PastedForm, PastedLinks } from "../PastedLinks.tsx";
import type { AdminTab } from "../tab.ts";
import { AllowedSwitch } from "#routes/admin/imports/_parts/Preview.tsx";
import { opened } from "#web/stale.ts";

const EXAMPLE_LINKS = "boards.greenhouse.io/acme\njobs.lever.co/tessel Tessel Robotics";
const LINKS_HINT = "One a line: a Greenhouse, Lever, Ashby, Workable, SmartRecruiters, Recruitee, Personio, " +
  "Teamtailor or Workday page, or a feed or file. The company's name may follow its link.";

export const sourcesTab: AdminTab = {
  name: "sources",
  label: "Sources",
  async render(c, refused) {
    const { ctx } = c.var;
    const { names } = await boardCategories(ctx);
    const listed = await listSources(ctx, { page: c.req.query("page") });
    const pasted: PastedForm | undefined = refused.source;
    const syncing = listed.items.filter(({ isSyncing }) => isSyncing).map(({ id }) => id);
    return (
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <div className="grid grid-cols-1 gap-4">
          {pasted?.results && <PastedLinks results={pasted.results} />}
          {syncing.length > 0 && <Island of={SyncWatcher} props={{ ids: syncing, page: listed.page }} />}
          {listed.items.map((source) => (
            <SourceCard
              key={source.id}
              source={source}
              names={names}
              now={now(ctx)}
              refused={refused[source.id]}
            />
          ))}
          {listed.total === 0 && (
            <EmptyState framed icon={Rss} title="No sources yet">
              A source is read every hour: new jobs appear, changed ones update and vanished ones close. Your own edits
              and removals stay.
            </EmptyState>
          )}
          <Pagination of={listed} url="/admin?tab=sources" />
        </div>
        <Card title="Add Sources">
          <Form action="/admin/sources" state={refused.source} failureTitle="Failed to add the sources">
            <TextArea
              name="url"
              label="Careers links or feeds"
              required
              spellCheck={false}
              autoCapitalize="none"
              placeholder={EXAMPLE_LINKS}
              hint={LINKS_HINT}
            />
            <Settings names={names} />
            <Button variant="primary">Add Sources</Button>
          </Form>
        </Card>
      </div>
    );
  },
};

function Settings({ names }: { names: CategoryNames }) {
  return (
    <>
      <TextField
        name="company"
        label="Company"
        hint="For jobs that name none. Lever, Ashby, Personio and Workday need it."
      />
      <TextField name="keywords" label="Keywords" hint="Separated by commas. A job must mention one of them." />
      <Checkbox name="onlyAi" label="AI roles only" />
      <FilterFields categories={names} />
      <AllowedSwitch />
    </>
  );
}

interface SourceCardProps {
  source: SourceView;
  names: CategoryNames;
  now: string;
  refused?: FormState;
}

function SourceCard({ source, names, now, refused }: SourceCardProps) {
  const { id, address, company, keywords, onlyAi, isAllowed, jobCount, lastSync, isSyncing } = source;
  const { categories, excludedTitleWords } = source;
  const path = `/admin/sources/${id}`;
  const marks = [
    ...onlyAi ? ["AI roles only"] : [],
    ...isAllowed ? ["Allowed by the employer"] : [],
    ...categories.map((key) => `Keeps ${names[key]}`),
    ...excludedTitleWords.map((word) => `No “${word}”`),
    ...keywords,
  ];
  return (
    <Card className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <h2 className="min-w-0 text-base font-semibold wrap-anywhere">{address}</h2>
        {isSyncing ? <Status colour="blue">Syncing</Status> : (
          <Status colour={lastSync?.problem ? "red" : "green"}>
            {lastSync?.problem ? "Needs a look" : "Synced"}
          </Status>
        )}
      </div>
      <p className="text-muted">
        {[company, counted(jobCount, "job"), lastSync && summaryOf(lastSync, now)].filter(Boolean).join(" · ")}
      </p>
      <BadgeList items={marks} label="Settings" />
      {lastSync?.problem && <Notice tone="danger">{`${lastSync.problem} No job was closed.`}</Notice>}
      {lastSync && !lastSync.problem && jobCount + rowsIn(lastSync.counts) + lastSync.closed === 0 && (
        <Notice>It lists no jobs. If the company is hiring, check how the link is spelt.</Notice>
      )}
      {lastSync && lastSync.counts.refused > 0 && (
        <details>
          <summary className="mb-1.5">{`${counted(lastSync.counts.refused, "row")} refused`}</summary>
          <RowFaults faults={lastSync.faults} />
        </details>
      )}
      <div className="flex flex-wrap gap-2">
        <PostButton action={`${path}/sync`} size="small" disabled={isSyncing}>Sync Now</PostButton>
        {lastSync?.problem === LISTS_NOTHING && !isSyncing && (
          <ConfirmButton
            size="small"
            title="Is this source really empty?"
            question="It is read once more. If it still lists nothing, its jobs close. Any that it lists later reopen."
            action={`${path}/confirm-empty`}
            confirmLabel="Close Its Jobs"
          >
            Confirm It Is Empty
          </ConfirmButton>
        )}
        {jobCount > 0 && <ButtonLink href={`/admin?tab=jobs&source=${id}`} size="small">View Jobs</ButtonLink>}
        <DialogButton opens={`edit-${id}`} size="small">Edit</DialogButton>
        <ConfirmButton
          size="small"
          variant="danger"
          title="Remove this source?"
          question="Its jobs will be closed."
          action={`${path}/remove`}
          confirmLabel="Remove Source"
        >
          Remove
        </ConfirmButton>
      </div>
      <Dialog id={`edit-${id}`} title="Edit Source" description={address} open={!!refused}>
        <Form
          action={path}
          state={{
            values: opened({ company, keywords, categories, excludedTitleWords, onlyAi, isAllowed }),
            ...refused,
          }}
        >
          <Settings names={names} />
          <DialogActions>
            <DialogButton closes={`edit-${id}`}>Cancel</DialogButton>
            <Button variant="primary">Save and Sync</Button>
          </DialogActions>
        </Form>
      </Dialog>
    </Card>
  );
}

function summaryOf(
  { at, counts, closed, problem, waiting = 0 }: NonNullable<SourceView["lastSync"]>,
  now: string,
): string {
  const { created, updated, skipped } = counts;
  const changes = Object.entries({ new: created, updated, closed, skipped, "still to read": waiting }).filter((
    [, count],
  ) => count > 0)
    .map(([what, count]) => `${count.toLocaleString("en-US")} ${what}`);
  if (problem && changes.length === 0) return `Last tried ${timeAgo(at, now)}`;
  return `Last read ${timeAgo(at, now)}: ${changes.join(", ") || "no changes"}`;
}
