import { Check } from "lucide-react";
import type { OrderView } from "#domain/billing/order.ts";
import { LISTING_DAYS } from "#domain/jobs/labels.ts";
import { formatDate } from "#ui/dates.ts";
import { Monogram } from "#ui/Monogram.tsx";
import { Card, Facts } from "#ui/Page.tsx";

export function OrderSummary({ order }: { order: OrderView }) {
  const included = [
    `${LISTING_DAYS} days visibility`,
    "Email notifications to matching candidates",
    "Applicant management tools",
  ];
  return (
    <Card title="Order Summary">
      <div className="grid gap-4 *:not-first:border-t *:not-first:pt-4">
        <div className="flex min-w-0 items-center gap-3">
          <Monogram name={order.company} />
          <div className="min-w-0">
            <p className="font-medium">{order.title}</p>
            <p className="text-muted">{order.company}</p>
          </div>
        </div>
        <Facts
          items={{
            "Standard Job Posting": "Free",
            Duration: `${LISTING_DAYS} days`,
            "Current expiry": order.renews && formatDate(order.renews),
            [order.renews ? "New expiry" : "Listed until"]: formatDate(order.listedUntil),
          }}
        />
        <p className="flex justify-between text-base font-semibold">
          <span>Total</span> <span className="tabular-nums">FREE</span>
        </p>
        <ul aria-label="Included" className="grid gap-2 text-muted">
          {included.map((item) => (
            <li key={item} className="flex gap-2">
              <Check className="mt-0.5 text-green" /> {item}
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
