import { ReceiptText } from "lucide-react";
import { listOwnPayments } from "#domain/billing/history.ts";
import type { PaymentView } from "#domain/billing/views.ts";
import { formatDate } from "#ui/dates.ts";
import { EmptyState } from "#ui/EmptyState.tsx";
import { formatPrice } from "#ui/money.ts";
import { Pagination } from "#ui/Pagination.tsx";
import { PaymentStatus } from "#ui/PaymentStatus.tsx";
import { here, queryOf } from "#web/request.ts";
import type { DashboardTab } from "./tab.ts";

export const paymentsTab: DashboardTab = {
  name: "payments",
  label: "Payments",
  roles: ["employer", "admin"],
  async render(c) {
    const page = await listOwnPayments(c.var.ctx, queryOf(c));
    if (page.total === 0) {
      return (
        <EmptyState icon={ReceiptText} title="No payments yet">
          {c.var.ctx.gateway
            ? "Each listing that you pay for appears here, with its receipt."
            : "Listings are free on this board."}
        </EmptyState>
      );
    }
    return (
      <>
        <ul aria-label="Payments" className="divide-y rounded-lg border">
          {page.items.map((payment) => <PaymentRow key={payment.id} payment={payment} />)}
        </ul>
        <Pagination of={page} url={here(c)} />
      </>
    );
  },
};

function PaymentRow({ payment }: { payment: PaymentView }) {
  const { id, jobTitle, attemptedAt, method, reason, receipt, amount, currency, status } = payment;
  return (
    <li className="flex justify-between gap-4 p-4">
      <div className="grid min-w-0 content-start gap-1">
        <p className="font-medium wrap-anywhere">{jobTitle}</p>
        <p className="text-muted">{[formatDate(attemptedAt), method].filter(Boolean).join(" · ")}</p>
        {reason && <p className="text-muted">{reason}</p>}
        {receipt && <a href={`/receipts/${id}`} className="link justify-self-start">Receipt {receipt.number}</a>}
      </div>
      <div className="grid shrink-0 content-start justify-items-end gap-1.5">
        <p className="font-medium tabular-nums">{formatPrice(amount, currency)}</p>
        <PaymentStatus status={status} />
      </div>
    </li>
  );
}
