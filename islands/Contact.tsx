import { ContactDialog, type ContactProps } from "./messaging/ContactDialog.tsx";

/** It works as plain HTML, so it can wait to be touched. */
export default function Contact(props: ContactProps) {
  return <ContactDialog {...props} />;
}
