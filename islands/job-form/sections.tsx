import { JOB_LEVELS, JOB_TYPES, SALARY_PERIODS, VISA_SPONSORSHIP, WORKPLACES } from "#basics/terms.ts";
import { CountriesField } from "#ui/CountriesField.tsx";
import { Choices, type Options, Select, TextField } from "#ui/fields.tsx";
import { FormSection } from "#ui/FormSection.tsx";
import { LevelSliders } from "#ui/Levels.tsx";
import { MarkdownField } from "./MarkdownField.tsx";
import { SkillsField } from "../fields/SkillsField.tsx";
import { GoingRange } from "./GoingRange.tsx";
import { SuggestFromText } from "./SuggestFromText.tsx";
import { NumberField } from "#ui/NumberField.tsx";

const PAIR = "grid gap-4 sm:grid-cols-2";

export function RoleSection({ categories }: { categories: Options }) {
  return (
    <FormSection
      title="The role"
      description="Fields with an asterisk are needed to publish. A draft needs only a title."
    >
      <TextField name="title" label="Job title" required placeholder="e.g. Senior Machine Learning Engineer" />
      <div className={PAIR}>
        <TextField name="company" label="Company name" required autoComplete="organization" />
        <TextField name="companyUrl" label="Company URL" required type="url" placeholder="https://" />
        <Select name="type" label="Job type" required options={JOB_TYPES} blank="Select a type" />
        <Select name="level" label="Experience level" required options={JOB_LEVELS} blank="Select a level" />
        <Select
          name="category"
          label="Category"
          options={categories}
          blank="From the title and text"
          hint="The kind of work, whatever the company does."
        />
      </div>
    </FormSection>
  );
}

export function PlaceSection() {
  return (
    <FormSection title="Where" description="Candidates filter by place, workplace and visa sponsorship.">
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
        hint="Countries, zones such as EU, or Anywhere. Left empty, it is taken from the location, the text or your company's other jobs."
        offersAnywhere
        className="not-group-has-[[name=workplace][value=remote]:checked]/section:not-has-aria-invalid:hidden"
      />
      <div className={PAIR}>
        <Select name="visaSponsorship" label="Visa sponsorship" options={VISA_SPONSORSHIP} />
      </div>
    </FormSection>
  );
}

export function PaySection({ currencies }: { currencies: string[] }) {
  return (
    <FormSection title="Pay" description="A job with no salary is left out when candidates filter by pay.">
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        <NumberField name="salaryMin" label="Minimum salary" unit="money" />
        <NumberField name="salaryMax" label="Maximum salary" unit="money" />
        <Select name="salaryCurrency" label="Currency" options={currencies.map((code) => [code, code] as const)} />
        <Select name="salaryPeriod" label="Period" options={SALARY_PERIODS} />
      </div>
      <TextField name="payNote" label="Pay note" placeholder="e.g. Plus equity and a 10% bonus" />
      <GoingRange />
    </FormSection>
  );
}

export function DescriptionSection() {
  return (
    <FormSection
      title="Description"
      description="Say what the person will build, with whom, and how you will interview them."
    >
      <MarkdownField
        name="description"
        label="Job description"
        required
        rows={14}
        hint="Markdown works: ## heading, - list, **bold**, [link](https://example.com)."
      />
      <MarkdownField name="requirements" label="Requirements" rows={7} />
    </FormSection>
  );
}

export function SkillsSection() {
  return (
    <FormSection
      title="Skills"
      description="Set a level only for the AI areas that matter to this job. Those at 0 are not shown."
    >
      <SuggestFromText>
        <SkillsField />
        <div className={PAIR}>
          <NumberField name="requiredYearsOfExperience" label="Required years of experience" unit="years" />
        </div>
        <div className="mt-2">
          <LevelSliders />
        </div>
      </SuggestFromText>
    </FormSection>
  );
}

export function ApplySection() {
  return (
    <FormSection
      title="How to apply"
      description="Candidates apply on this board, unless you send them to your own site."
    >
      <TextField
        name="applyUrl"
        label="Application link"
        type="url"
        placeholder="https://"
        hint="With a link, Apply opens your own site and the clicks are counted. No qualifying questions are asked."
      />
    </FormSection>
  );
}
