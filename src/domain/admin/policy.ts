import { requireViewer } from "../accounts/policy.ts";
import type { User } from "../accounts/store.ts";
import type { Context } from "../context.ts";
import { Refusal } from "../refusal.ts";

export function requireAdmin(ctx: Context): User {
  const viewer = requireViewer(ctx);
  if (viewer.role === "admin") return viewer;
  throw new Refusal("forbidden", "Access Denied: You don't have permission to access the admin panel.", {
    title: "For admins only",
  });
}
