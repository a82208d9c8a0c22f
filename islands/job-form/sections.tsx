import type { ReactNode } from "react";
import { JOB_LEVELS, JOB_TYPES, SALARY_PERIODS, VISA_SPONSORSHIP, WORKPLACES } from "#domain/jobs/labels.ts";
import { CountriesField } from "#ui/CountriesField.tsx";
import { Choices, Select, TextField } from "#ui/fields.tsx";
import { LevelSliders } from "#ui/Levels.tsx";
import { MarkdownField } from "#ui/MarkdownField.tsx";
import { SkillsField } from "#ui/SkillsField.tsx";
import { GoingRange } from "./GoingRange.tsx";
import { SuggestFromText } from "./SuggestFromText.tsx";

const PAIR = "grid gap-4 sm:grid-cols-2";

export function Section({ title, about, children }: { title: string; about: string; children: ReactNode }) {
  return (
    <section className="grid gap-x-12 gap-y-4 border-t pt-8 lg:grid-cols-[16rem_minmax(0,var(--container-text))]">
      <div>
        <h2 className="text-base font-semibold">{title}</h2>
        <p className="mt-1 text-muted">{about}</p>
      </div>
      <div className="group/section grid min-w-0 content-start gap-4 **:scroll-my-28">{children}</div>
    </section>
  );
}

export function RoleSection() {
  return (
    <Section title="The role" about="Fields with an asterisk are needed to publish. A draft needs only a title.">
      <TextField name="title" label="Job title" required placeholder="e.g. Senior Machine Learning Engineer" />
      <div className={PAIR}>
        <TextField name="company" label="Company name" required autoComplete="organization" />
        <TextField name="companyUrl" label="Company URL" required type="url" placeholder="https://" />
        <Select name="type" label="Job type" required options={JOB_TYPES} blank="Select a type" />
        <Select name="level" label="Experience level" required options={JOB_LEVELS} blank="Select a level" />
      </div>
    </Section>
  );
}

export function PlaceSection() {
  return (
    <Section title="Where" about="Candidates filter by place, workplace and visa sponsorship.">
      <Choices name="workplace" label="Workplace" options={WORKPLACES} />
      <TextField
        name="location"
        label="Location"
        required
        placeholder="e.g. Berlin, Germany"
        hint="Separate several places with semicolons. With no office, write Remote."
      />
      <CountriesField
        name="remoteCountries"
        label="Remote from"
        hint="Countries, or zones such as EU, separated by commas. Leave it empty for anywhere."
        className="not-group-has-[[name=workplace][value=remote]:checked]/section:not-has-aria-invalid:hidden"
      />
      <div className={PAIR}>
        <Select name="visaSponsorship" label="Visa sponsorship" options={VISA_SPONSORSHIP} />
      </div>
    </Section>
  );
}

export function PaySection({ currencies }: { currencies: string[] }) {
  return (
    <Section title="Pay" about="A job with no salary is left out when candidates filter by pay.">
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        <TextField name="salaryMin" label="Minimum salary" inputMode="decimal" />
        <TextField name="salaryMax" label="Maximum salary" inputMode="decimal" />
        <Select name="salaryCurrency" label="Currency" options={currencies.map((code) => [code, code] as const)} />
        <Select name="salaryPeriod" label="Period" options={SALARY_PERIODS} />
      </div>
      <TextField name="payNote" label="Pay note" placeholder="e.g. Plus equity and a 10% bonus" />
      <GoingRange />
    </Section>
  );
}

export function DescriptionSection() {
  return (
    <Section title="Description" about="Say what the person will build, with whom, and how you will interview them.">
      <MarkdownField
        name="description"
        label="Job description"
        required
        rows={14}
        hint="Markdown works: ## heading, - list, **bold**, [link](https://example.com)."
      />
      <MarkdownField name="requirements" label="Requirements" rows={7} />
    </Section>
  );
}

export function SkillsSection() {
  return (
    <Section
      title="Skills"
      about="Set a level only for the AI areas that matter to this job. Those at 0 are not shown."
    >
      <SuggestFromText>
        <SkillsField />
        <div className={PAIR}>
          <TextField
            name="requiredYearsOfExperience"
            label="Required years of experience"
            type="number"
            min={0}
            max={50}
          />
        </div>
        <div className="mt-2">
          <LevelSliders />
        </div>
      </SuggestFromText>
    </Section>
  );
}

export function ApplySection() {
  return (
    <Section title="How to apply" about="Candidates apply on this board, unless you send them to your own site.">
      <TextField
        name="applyUrl"
        label="Application link"
        type="url"
        placeholder="https://"
        hint="With a link, Apply opens your own site and the clicks are counted. No qualifying questions are asked."
      />
    </Section>
  );
}
