import type { ApiTokenView } from "#domain/api-tokens/tokens.ts";
import { Button } from "#ui/Button.tsx";
import { formatDate } from "#ui/dates.ts";
import { ConfirmButton } from "#ui/Dialog.tsx";
import { TextField } from "#ui/fields.tsx";
import type { FormState } from "#ui/form-values.ts";
import { Form } from "#ui/Form.tsx";
import { Card } from "#ui/Page.tsx";
import { SettingRow, SettingRows } from "./settings-rows.tsx";

export function ApiTokensCard({ tokens, form }: { tokens: ApiTokenView[]; form?: FormState }) {
  const description = (
    <>
      A token lets a script use <a href="/docs/api" className="link">the API</a>{" "}
      as you, but not manage your account. A new password, or signing out all other devices, ends every token.
    </>
  );
  return (
    <Card id="tokens" title="API Tokens" description={description}>
      {tokens.length > 0 && (
        <div className="mb-4">
          <SettingRows>
            {tokens.map(({ id, name, createdAt, lastUsedAt }) => (
              <SettingRow
                key={id}
                title={name}
                detail={`Created ${formatDate(createdAt)} · ${
                  lastUsedAt ? `Last used ${formatDate(lastUsedAt)}` : "Never used"
                }`}
              >
                <ConfirmButton
                  size="small"
                  title={`Revoke ${name}?`}
                  question="Whatever uses this token stops working at once."
                  action={`/settings/tokens/${id}/revoke`}
                  confirmLabel="Revoke"
                >
                  Revoke
                </ConfirmButton>
              </SettingRow>
            ))}
          </SettingRows>
        </div>
      )}
      <Form action="/settings/tokens" state={form} failureTitle="The token was not created">
        <TextField name="name" label="Token label" autoComplete="off" placeholder="What will use it" />
        <Button className="justify-self-start">Create Token</Button>
      </Form>
    </Card>
  );
}
