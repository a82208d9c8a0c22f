import { BadgeCheck } from "#ui/icons.ts";
import type { ReactNode } from "react";
import { formatDate } from "#basics/dates.ts";
import { counted } from "#basics/labels.ts";
import type { CareerOutline } from "#market/talent/career/outline.ts";
import { HOSTS } from "#market/talent/proofs/labels.ts";
import type { VerifiedAccount } from "#market/talent/proofs/views.ts";
import type { ProfileView } from "#market/talent/views.ts";
import { PRESENT, type Project } from "#reading/resumes/career.ts";
import { BadgeList } from "#ui/Badge.tsx";
import { ExternalLink } from "#ui/ExternalLink.tsx";

/** A profile's work: whole for those who know its owner, and otherwise in outline. */
export function Career({ profile }: { profile: ProfileView }) {
  if (!profile.user) return profile.careerOutline && <Outline outline={profile.careerOutline} />;
  const { positions, education, papers, repositories, models, verifiedAccounts } = profile;
  return (
    <>
      <List title="Positions" of={positions}>
        {({ title, employer, start, end, description }) => (
          <Entry
            title={title}
            facts={[employer, [start, end].flatMap((date) => date ? monthOf(date) : []).join(" – ")]}
          >
            {description && <p dir="auto" className="mt-1.5 max-w-text whitespace-pre-line">{description}</p>}
          </Entry>
        )}
      </List>
      <List title="Verified accounts" of={verifiedAccounts}>{(account) => <AccountFigures account={account} />}</List>
      <List title="Papers" note="Self-reported" of={papers}>
        {({ title, url, authors, venue, year }) => <Entry title={title} url={url} facts={[authors, venue, year]} />}
      </List>
      <List title="Repositories" note="Self-reported" of={repositories}>{projectEntry}</List>
      <List title="Models" note="Self-reported" of={models}>{projectEntry}</List>
      <List title="Education" of={education}>
        {({ degree, school, year }) => <Entry title={degree ?? school} facts={[degree && school, year]} />}
      </List>
    </>
  );
}

function Outline({ outline: { positions, degrees, topics } }: { outline: CareerOutline }) {
  return (
    <>
      <List title="Positions" of={positions}>
        {({ title, isCurrent, length, topics }) => (
          <Entry title={title} facts={[isCurrent && "Current", length]}>
            <div className="mt-2 empty:hidden">
              <BadgeList label="Topics" items={topics} />
            </div>
          </Entry>
        )}
      </List>
      {topics.length > 0 && (
        <section>
          <h2 className="mb-3 text-base font-semibold">Topics of papers, code and models</h2>
          <BadgeList label="Topics" items={topics} />
        </section>
      )}
      <List title="Education" of={degrees}>{(degree) => <Entry title={degree} facts={[]} />}</List>
    </>
  );
}

export function AccountFigures(
  { account: { service, handle, url, works, total, checkedAt } }: { account: VerifiedAccount },
) {
  const { site, work: [one, many], figure } = HOSTS[service];
  return (
    <div className="flex gap-2">
      <BadgeCheck className="mt-0.5 text-accent" />
      <Entry
        title={`${site}/${handle}`}
        url={url}
        facts={[counted(works, one, many), counted(total, figure), `verified ${formatDate(checkedAt)}`]}
      />
    </div>
  );
}

const projectEntry = ({ name, url, description }: Project) => <Entry title={name} url={url} facts={[description]} />;

/** "Mar 2021". */
function monthOf(date: string): string {
  if (!date.includes("-")) return date === PRESENT ? "Present" : date;
  return new Date(date).toLocaleDateString("en-US", { month: "short", year: "numeric", timeZone: "UTC" });
}

interface ListProps<Item> {
  title: string;
  note?: string;
  of: Item[];
  children(item: Item): ReactNode;
}

function List<Item>({ title, note, of: items, children }: ListProps<Item>) {
  if (items.length === 0) return null;
  return (
    <section>
      <div className="mb-3 flex items-baseline gap-2.5">
        <h2 className="text-base font-semibold">{title}</h2>
        {note && <span className="text-xs text-muted">{note}</span>}
      </div>
      <ul className="grid grid-cols-1 gap-4">{items.map((item, n) => <li key={n}>{children(item)}</li>)}</ul>
    </section>
  );
}

interface EntryProps {
  title: string | null;
  url?: string | null;
  facts: (string | number | false | null)[];
  children?: ReactNode;
}

function Entry({ title, url, facts, children }: EntryProps) {
  return (
    <div className="min-w-0">
      <p className="font-medium">{url ? <ExternalLink href={url} className="link">{title}</ExternalLink> : title}</p>
      <p className="text-muted empty:hidden">{facts.filter(Boolean).join(" · ")}</p>
      {children}
    </div>
  );
}
