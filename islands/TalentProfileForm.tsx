import { useRef, useState } from "react";
import { showToast } from "#browser/toast.ts";
import type { ResumeView } from "#market/resumes/read.ts";
import type { ResumeDraft } from "#market/talent/draft.ts";
import { Button } from "#ui/Button.tsx";
import { CountriesField } from "#ui/CountriesField.tsx";
import { Checkbox, Select, TextArea, TextField } from "#ui/fields.tsx";
import { NumberField } from "#ui/NumberField.tsx";
import { Form } from "#ui/Form.tsx";
import { type FormState, formValues } from "#ui/form-values.ts";
import { FormSection } from "#ui/FormSection.tsx";
import { LevelSliders } from "#ui/Levels.tsx";
import { Notice } from "#ui/Notice.tsx";
import { SkillsField } from "./fields/SkillsField.tsx";
import { ResumeField } from "./resumes/ResumeField.tsx";
import { CareerFields } from "./talent/CareerFields.tsx";
import { evidenceNotes, filledFrom, unfilled } from "./talent/fill.ts";
import { PendingResume } from "./talent/PendingResume.tsx";
import { Privacy } from "./talent/Privacy.tsx";
import { ResumeDrop } from "./talent/ResumeDrop.tsx";
import { Wishes } from "./talent/Wishes.tsx";

export interface TalentProfileFormProps {
  form: FormState;
  resume: ResumeView | null;
  currencies: string[];
  /** Their names on this board, by key. */
  categories: Record<string, string>;
  /** What became of a file that was posted without script. */
  draft?: ResumeDraft;
  draftRefusal?: string;
}

/** The fields keep their own state, so filling them in means starting them afresh under a new `generation`. */
interface Start {
  generation: number;
  form: FormState;
  draft?: ResumeDraft;
  /** What to go back to. */
  before?: FormState;
}

export default function TalentProfileForm(
  { resume, currencies, categories, draftRefusal, ...initial }: TalentProfileFormProps,
) {
  const [start, setStart] = useState<Start>({ generation: 0, ...initial });
  const [attached, setAttached] = useState(resume);
  const [pending, setPending] = useState<File | null>(null);
  const [isUploading, setUploading] = useState(false);
  const element = useRef<HTMLFormElement>(null);
  const { generation, form, draft, before } = start;

  function fill(read: ResumeDraft, file: File) {
    const typed = formValues(new FormData(element.current ?? undefined));
    // A second resume replaces the first.
    const values = before ? unfilled(typed, form.values ?? {}, before.values ?? {}) : typed;
    // A file that was removed from the field must not come back with the new generation.
    if (!pending && values.resumeUrl !== attached?.url) setAttached(null);
    setPending(read.isDocument ? file : null);
    setStart({
      generation: generation + 1,
      form: { values: filledFrom(read, values) },
      draft: read,
      before: { values },
    });
  }

  function undo() {
    setPending(null);
    setStart({ generation: generation + 1, form: before ?? form });
  }

  function dropPending() {
    setPending(null);
    showToast({ title: "Resume removed" });
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <ResumeDrop refusal={draftRefusal} onRead={fill} />
      <div role="status" className="empty:hidden">
        {draft && (
          <Notice
            tone="success"
            title="Filled in from your resume"
            action={before && <Button type="button" size="small" onClick={undo}>Undo</Button>}
          >
            <p className="text-muted">
              Check each field and the suggested levels, then save.
              {draft.isDocument && !before && !attached &&
                " The file itself was not kept: attach it below, and your matches will use all of it."}
            </p>
          </Notice>
        )}
      </div>
      <Form
        key={generation}
        ref={element}
        action="/talent-profile"
        encType="multipart/form-data"
        className="mt-4 grid grid-cols-1 gap-8"
        state={form}
        failureTitle="Failed to save profile"
      >
        {[form.values?.resumeNames ?? []].flat().map(String).map((name) => (
          <input key={name} type="hidden" name="resumeNames" value={name} />
        ))}
        <FormSection title="About you" description="Fields with an asterisk are needed to save.">
          <TextField name="user.name" label="Your name" autoComplete="name" hint="It is your account's name too." />
          <TextField name="title" label="Title" required placeholder="e.g. Machine Learning Engineer" />
          <TextArea name="summary" label="Summary" required rows={6} dir="auto" />
          <SkillsField />
          <NumberField name="yearsOfExperience" label="Years of experience" unit="years" className="sm:w-1/3" />
          {pending
            ? <PendingResume file={pending} onRemove={dropPending} />
            : <ResumeField use="profile" initial={attached} onUploaded={setAttached} onBusy={setUploading} />}
        </FormSection>
        <CareerFields form={form} />
        <FormSection title="The work you want" description="Employers filter by these, and your matches follow them.">
          <Checkbox name="isAvailable" label="Available for work" />
          <Checkbox name="isRemoteOnly" label="Remote only" />
          <TextField name="preferredLocation" label="Preferred location" placeholder="e.g. Berlin, Germany" />
          <CountriesField name="workCountries" label="Countries you may work in" hint="Without needing a new visa." />
          <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
            <NumberField name="desiredSalaryMin" label="Minimum salary" unit="money" hint="Per year." />
            <NumberField name="desiredSalaryMax" label="Maximum salary" unit="money" hint="Per year." />
            <Select name="salaryCurrency" label="Currency" options={currencies.map((code) => [code, code] as const)} />
          </div>
          <Wishes form={form} categories={categories} />
        </FormSection>
        <FormSection
          title="AI Skills Assessment"
          description="1 to 3 is a beginner, 4 to 5 intermediate, 6 to 7 advanced, 8 and up an expert."
        >
          <LevelSliders prefix="assessment." notes={draft && evidenceNotes(draft)} />
        </FormSection>
        <FormSection title="Who can see it">
          <Privacy />
        </FormSection>
        <Button variant="primary" disabled={isUploading} className="sm:justify-self-start lg:ml-76">
          Save Profile
        </Button>
      </Form>
    </div>
  );
}
