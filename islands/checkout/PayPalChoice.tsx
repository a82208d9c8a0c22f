import type { Client } from "braintree-web";
import { useRef, useState } from "react";
import { Button } from "#ui/Button.tsx";

interface PayPalChoiceProps {
  /** Null until Braintree has answered. */
  client: Client | null;
  cspNonce: string;
  onNonce(nonce: string): void;
  onError(): void;
}

/** Our button, which gives way to PayPal's own. Whoever pays by card loads nothing from PayPal. */
export function PayPalChoice({ client, ...handlers }: PayPalChoiceProps) {
  const container = useRef<HTMLDivElement>(null);
  const [step, setStep] = useState<"offered" | "loading" | "shown">("offered");

  async function choose() {
    if (!client || !container.current || step !== "offered") return;
    setStep("loading");
    try {
      const { mountPayPal } = await import("./paypal.ts");
      await mountPayPal(client, { container: container.current, ...handlers });
      setStep("shown");
      container.current.focus();
    } catch {
      setStep("offered");
      handlers.onError();
    }
  }

  return (
    <div className="grid min-h-11 *:col-start-1 *:row-start-1">
      {/* A frame whose colour scheme differs from its element's is given an opaque background. */}
      <div ref={container} tabIndex={-1} className="isolate scheme-light outline-none" />
      {step !== "shown" && (
        <Button type="button" disabled={!client} aria-busy={step === "loading"} onClick={choose}>Use PayPal</Button>
      )}
    </div>
  );
}
