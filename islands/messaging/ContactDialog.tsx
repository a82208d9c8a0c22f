import { MessageSquare } from "lucide-react";
import { type ReactNode, useId } from "react";
import { MESSAGE_SENT, MISSING_INFORMATION } from "#domain/messaging/labels.ts";
import { Button, type ButtonLook } from "#ui/Button.tsx";
import { Dialog, DialogActions, DialogButton } from "#ui/Dialog.tsx";
import { TextArea, TextField } from "#ui/fields.tsx";
import { Form } from "#ui/Form.tsx";
import { useSending } from "./sending.ts";

/** Where a conversation can start. Only an admin may write to any user. */
const STARTS = {
  talent: { page: "/talent", api: "/api/talent-profiles" },
  application: { page: "/applications", api: "/api/applications" },
  user: { page: "/admin/users", api: "/api/admin/users" },
};

export interface Addressee {
  kind: keyof typeof STARTS;
  id: string;
}

export interface ContactProps extends ButtonLook {
  to: Addressee;
  /** As the viewer knows them. */
  name: string;
  /** The button's. */
  label?: string;
  title?: string;
  subject?: string;
  /** In place of generated ids, which markup that is reused cannot have. */
  id?: string;
}

/** A button and its dialog, for use inside an island. A page uses the `Contact` island, which wraps it. */
export function ContactDialog(
  { to, name, label = "Send Message", title = "Contact Talent", subject, id: ownId, ...look }: ContactProps,
) {
  const generatedId = useId();
  const id = ownId ?? generatedId;
  const { state, isBusy, onSubmit } = useSending({
    path: `${STARTS[to.kind].api}/${to.id}/contact`,
    sent: MESSAGE_SENT,
    failureTitle: "Failed to send message",
    whenBlank: MISSING_INFORMATION,
  });
  return (
    <>
      <DialogButton opens={id} {...look}>
        <MessageSquare /> {label}
      </DialogButton>
      <Dialog id={id} title={title} description={`To ${name}`}>
        <Form
          action={`${STARTS[to.kind].page}/${to.id}/contact`}
          state={{ values: { subject }, ...state }}
          onSubmit={onSubmit}
          idPrefix={ownId}
        >
          <ContactFields cancel={<DialogButton closes={id}>Cancel</DialogButton>} isBusy={isBusy} />
        </Form>
      </Dialog>
    </>
  );
}

export function ContactFields({ cancel, isBusy }: { cancel?: ReactNode; isBusy?: boolean }) {
  return (
    <>
      <TextField name="subject" label="Subject" autoComplete="off" autoFocus />
      <TextArea name="message" label="Message" rows={6} hint="They will see your name and email address." />
      <DialogActions>
        {cancel}
        <Button variant="primary" busy={isBusy}>Send Message</Button>
      </DialogActions>
    </>
  );
}
