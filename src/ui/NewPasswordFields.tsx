import { MIN_PASSWORD_LENGTH } from "#domain/accounts/labels.ts";
import { TextField } from "./fields.tsx";

export function NewPasswordFields() {
  return (
    <>
      <TextField
        name="password"
        label="New password"
        type="password"
        autoComplete="new-password"
        hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
      />
      <TextField name="confirmPassword" label="Confirm new password" type="password" autoComplete="new-password" />
    </>
  );
}
