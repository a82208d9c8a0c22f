import { ApplyForm, type ApplyFormProps } from "./apply/ApplyForm.tsx";

/** The form on a page of its own. It posts as any form does, and script adds only the upload's progress and preview. */
export default function ApplyPage(props: ApplyFormProps) {
  return <ApplyForm {...props} />;
}
