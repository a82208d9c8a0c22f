import type { ReactNode } from "react";
import { formatDate } from "#basics/dates.ts";
import { JOB_LEVELS, JOB_TYPES, SALARY_PERIODS, VISA_SPONSORSHIP, WORKPLACES } from "#basics/terms.ts";
import { inputsOf } from "#market/jobs/correct.ts";
import { type Fact, FACTS } from "#market/jobs/labels.ts";
import type { CategoryNames } from "#reading/categories/labels.ts";
import type { FactsView } from "#screens/admin/job-facts.ts";
import { Button, buttonClasses, PostButton } from "#ui/Button.tsx";
import { Select, TextField } from "#ui/fields.tsx";
import type { FormState } from "#ui/form-values.ts";
import { Form } from "#ui/Form.tsx";
import { opened } from "#web/stale.ts";
import { PlainNumberField } from "#web/PlainNumberField.tsx";

type Shown = FactsView["facts"][number];

const ORIGINS: Record<NonNullable<Shown["from"]>, string> = {
  correction: "Corrected by an admin",
  person: "Typed by a person",
  field: "Given in a field of the source",
  location: "Read from the location",
  text: "Read from the posting",
  unrecorded: "As imported",
};

const NOT_STATED = "Not stated";

const CONTROLS: Record<Fact, (categories: CategoryNames) => ReactNode> = {
  pay: () => (
    <>
      <PlainNumberField name="salaryMin" label="Minimum" unit="money" />
      <PlainNumberField name="salaryMax" label="Maximum" unit="money" />
      <TextField name="salaryCurrency" label="Currency" />
      <Select name="salaryPeriod" label="Period" options={SALARY_PERIODS} />
      <TextField name="payNote" label="Note" className="sm:col-span-2" />
    </>
  ),
  workplace: () => (
    <>
      <Select name="workplace" label="Workplace" options={WORKPLACES} blank={NOT_STATED} />
      <TextField name="remoteCountries" label="If remote, from" hint="Countries, with commas, or Anywhere." />
    </>
  ),
  places: () => <TextField name="location" label="Location" hint="Like: Chennai, India; London, UK" />,
  visa: () => <Select name="visaSponsorship" label="Visa sponsorship" options={VISA_SPONSORSHIP} />,
  years: () => <PlainNumberField name="requiredYearsOfExperience" label="Years required" unit="years" />,
  level: () => <Select name="level" label="Level" options={JOB_LEVELS} blank={NOT_STATED} />,
  type: () => <Select name="type" label="Job type" options={JOB_TYPES} blank={NOT_STATED} />,
  category: (categories) => <Select name="category" label="Category" options={categories} />,
  skills: () => <TextField name="skills" label="Skills" hint="With commas." className="sm:col-span-2" />,
};

interface FactRowProps {
  fact: Shown;
  fields: FactsView["fields"];
  categories: CategoryNames;
  path: string;
  refused?: FormState;
}

export function FactRow({ fact, fields, categories, path, refused }: FactRowProps) {
  const { name, value, from, words, correction, suggestion } = fact;
  const values = opened(Object.fromEntries(inputsOf(name).map((field) => [field, fields[field]])));
  return (
    <li className="relative grid gap-x-6 gap-y-1 py-3 last:pb-0 md:grid-cols-[9rem_1fr_1.5fr] md:pr-24">
      <h3 className="text-muted">{FACTS[name]}</h3>
      <p className={value ? "min-w-0 font-medium max-md:pr-20" : "text-muted"}>{value ?? NOT_STATED}</p>
      <div className="grid min-w-0 content-start justify-items-start gap-1">
        {from && (
          <p className="text-xs/5 text-muted">
            {ORIGINS[from]}
            {correction && ` on ${formatDate(correction.at)}, in place of: ${correction.replaced ?? NOT_STATED}`}
          </p>
        )}
        {suggestion && <p className="text-xs/5 text-muted">Its words suggest: {suggestion.value}</p>}
        {(words ?? suggestion) && (
          <blockquote className="border-l-2 pl-3 wrap-anywhere">{words ?? suggestion?.words}</blockquote>
        )}
        {correction && (
          <PostButton action={`${path}/take-back`} size="small">
            Take Back<span className="sr-only">: {FACTS[name]}</span>
          </PostButton>
        )}
      </div>
      <details open={!!refused} className="group md:col-span-2 md:col-start-2">
        <summary className={buttonClasses({ size: "small", variant: "quiet", className: "absolute top-1.5 right-0" })}>
          <span className="group-open:hidden">Change</span>
          <span className="hidden group-open:inline">Cancel</span>
          <span className="sr-only">: {FACTS[name]}</span>
        </summary>
        <Form action={path} state={refused ?? { values }} className="mt-2 grid max-w-form gap-4">
          <div className="grid gap-4 sm:grid-cols-2">{CONTROLS[name](categories)}</div>
          <Button variant="primary" className="justify-self-start">Save Correction</Button>
        </Form>
      </details>
    </li>
  );
}
