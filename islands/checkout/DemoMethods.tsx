import { useEffect, useId, useState } from "react";
import { nonceOfTestCard, SAMPLE_CARDS, TEST_NONCES } from "#adapters/payments/test-cards.ts";
import { Button } from "#ui/Button.tsx";
import { Field } from "#ui/fields.tsx";
import { Notice } from "#ui/Notice.tsx";
import { CARD_FIELD_NAMES, CARD_FIELDS, type CardField, type PaymentMethodsProps } from "./card.ts";

const RULES: Record<CardField, (typed: string) => boolean> = {
  cardholderName: (typed) => typed !== "",
  number: (typed) => nonceOfTestCard(typed) !== null,
  expirationDate: (typed) => /^(0?[1-9]|1[0-2]) ?\/? ?(20)?\d\d$/.test(typed),
  cvv: (typed) => /^\d{3,4}$/.test(typed),
};

/** The demo's stand-in for Braintree's fields. Its inputs have no names, so what is typed never leaves the page. */
export function DemoMethods({ onReady, onNonce }: PaymentMethodsProps) {
  const id = useId();
  const [wrong, setWrong] = useState<CardField[]>([]);

  useEffect(() => {
    const input = (name: CardField) => document.getElementById(id + name) as HTMLInputElement;
    onReady(() => {
      const faults = CARD_FIELD_NAMES.filter((name) => !RULES[name](input(name).value.trim()));
      setWrong(faults);
      if (faults[0]) input(faults[0]).focus();
      return Promise.resolve(faults[0] ? null : nonceOfTestCard(input("number").value));
    });
  }, []);

  return (
    <>
      <Notice title="Demo: a stand-in for the payment gateway">
        No money moves. <b className="font-medium whitespace-nowrap">{SAMPLE_CARDS.pays}</b> pays and{" "}
        <b className="font-medium whitespace-nowrap">{SAMPLE_CARDS.declined}</b>{" "}
        is declined, with any name, expiry and code.
      </Notice>
      <Button type="button" onClick={() => onNonce(TEST_NONCES.paypal)}>Use the PayPal Stand-in</Button>
      <div className="grid grid-cols-2 gap-4">
        {CARD_FIELD_NAMES.map((name) => {
          const { label, fault, isWide } = CARD_FIELDS[name];
          const isWrong = wrong.includes(name);
          const error = isWrong ? (name === "number" ? "The demo takes only test card numbers" : fault) : undefined;
          return (
            <Field key={name} id={id + name} label={label} error={error} className={isWide ? "col-span-2" : undefined}>
              <input
                id={id + name}
                className="control"
                autoComplete="off"
                inputMode={name === "cardholderName" ? "text" : "numeric"}
                aria-invalid={isWrong || undefined}
                aria-describedby={isWrong ? `${id}${name}-error` : undefined}
                onInput={() =>
                  setWrong(wrong.filter((other) =>
                    other !== name
                  ))}
              />
            </Field>
          );
        })}
      </div>
    </>
  );
}
