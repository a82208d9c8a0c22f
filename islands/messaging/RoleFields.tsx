import { JOB_TYPES, SALARY_PERIODS, VISA_SPONSORSHIP, WORKPLACES } from "#basics/terms.ts";
import { Select, TextField } from "#ui/fields.tsx";
import { NumberField } from "#ui/NumberField.tsx";

const { yes, no } = VISA_SPONSORSHIP;

/** The same for every profile, so that the form says nothing of who has terms. */
export function RoleFields() {
  return (
    <div className="grid grid-cols-2 gap-3 border-t pt-4 sm:grid-cols-12">
      <TextField
        name="roleTitle"
        label="Role"
        autoComplete="off"
        hint="Optional, but candidates can have approaches that state no pay set aside."
        className="col-span-full"
      />
      <NumberField name="salaryMin" label="Pay from" unit="money" className="sm:col-span-3" />
      <NumberField name="salaryMax" label="Pay up to" unit="money" className="sm:col-span-3" />
      <TextField
        name="salaryCurrency"
        label="Currency"
        placeholder="e.g. USD"
        maxLength={3}
        className="sm:col-span-3"
      />
      <Select name="salaryPeriod" label="Period" options={SALARY_PERIODS} className="sm:col-span-3" />
      <Select name="workplace" label="Workplace" options={WORKPLACES} blank="Not stated" className="sm:col-span-4" />
      <Select name="type" label="Job type" options={JOB_TYPES} blank="Not stated" className="sm:col-span-4" />
      <Select
        name="visaSponsorship"
        label="Visas"
        options={{ yes, no }}
        blank="Company policy"
        className="col-span-2 sm:col-span-4"
      />
    </div>
  );
}
