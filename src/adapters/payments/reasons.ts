/** What a payer is told when no money was taken. */
export const REASONS = {
  declined: (bankSays: string) =>
    `Your payment was declined (${bankSays}). Try another payment method, or contact your bank.`,
  securityCode: "The security code does not match the card. Check it and try again.",
  address: "The billing address does not match the card. Check it and try again.",
  // Saying more would teach a fraudster what gave them away.
  rejected: "This payment could not be accepted. Try another payment method.",
  notAccepted: "This kind of payment method is not accepted here. Try another one.",
  repeated: "The same payment was tried a moment ago. Wait a minute and try again.",
  staleNonce: "Your payment details have expired or were already used. Enter them again.",
  unavailable: "Payments are not available right now, and you have not been charged. Try again later.",
};
