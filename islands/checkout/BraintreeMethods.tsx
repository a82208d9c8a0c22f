import type { Client } from "braintree-web";
import { useEffect, useId, useState } from "react";
import { api } from "#browser/api.ts";
import { Field } from "#ui/fields.tsx";
import { Notice } from "#ui/Notice.tsx";
import { CARD_FIELD_NAMES, CARD_FIELDS, type CardField, type PaymentMethodsProps } from "./card.ts";
import { PayPalChoice } from "./PayPalChoice.tsx";

const FAULTS = {
  token: "Could not initialize payment form. Please try again.",
  script: "Failed to load payment processor. Please check your connection and try again.",
  form: "Failed to initialize payment form. Please refresh and try again.",
  payPal: "PayPal is not working just now. Try again, or pay by card.",
};

export function BraintreeMethods({ cspNonce, onReady, onNonce }: PaymentMethodsProps & { cspNonce: string }) {
  const id = useId();
  const [wrong, setWrong] = useState<CardField[]>([]);
  const [fault, setFault] = useState<string | null>(null);
  const [client, setClient] = useState<Client | null>(null);
  // Assumed until Braintree says otherwise, so that the form does not move when it answers.
  const [takesPayPal, setTakesPayPal] = useState(true);

  async function mount() {
    const element = (name: string) => document.getElementById(id + name) as HTMLElement;
    const failing = (message: string) => (): never => {
      throw new Error(message);
    };
    const [{ clientToken }, braintree] = await Promise.all([
      api<{ clientToken: string }>("GET", "/api/client-token").catch(failing(FAULTS.token)),
      import("./braintree.ts").catch(failing(FAULTS.script)),
    ]);
    const client = await braintree.connect(clientToken).catch(failing(FAULTS.script));
    setClient(client);
    setTakesPayPal(braintree.takesPayPal(client));
    const onEnter = () => element("number").closest("form")?.requestSubmit();
    const card = braintree.mountCard(client, { containerOf: element, onFaults: setWrong, onEnter });
    onReady(await card.catch(failing(FAULTS.form)));
  }
  useEffect(() => void mount().catch((error: Error) => setFault(error.message)), []);

  return (
    <>
      {fault && <Notice tone="danger" title="Payment Error">{fault}</Notice>}
      {takesPayPal && <PayPalChoice {...{ client, cspNonce, onNonce }} onError={() => setFault(FAULTS.payPal)} />}
      <div className="grid grid-cols-2 gap-4">
        {CARD_FIELD_NAMES.map((name) => {
          const { label, fault, isWide } = CARD_FIELDS[name];
          const error = wrong.includes(name) ? fault : undefined;
          return (
            <Field key={name} id={id + name} label={label} error={error} className={isWide ? "col-span-2" : undefined}>
              <div
                id={id + name}
                data-wrong={error && ""}
                className="control h-11 py-0 -outline-offset-1 outline-accent data-wrong:border-danger sm:h-9 [&_iframe]:scheme-light [&.braintree-hosted-fields-focused]:outline-2"
              />
            </Field>
          );
        })}
      </div>
    </>
  );
}
