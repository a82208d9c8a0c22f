import { defineCommand, runCommand, runMain } from "citty";
import process from "node:process";
import { ServiceError } from "#adapters/service-error.ts";
import { Refusal } from "#domain/refusal.ts";
import { StoreRefused } from "#kv/open.ts";
import { BadSettings } from "./config.ts";

const latent = defineCommand({
  meta: { name: "latent", description: "A job board for AI and machine-learning work" },
  subCommands: {
    serve: async () => (await import("./cli/serve.ts")).default,
    import: async () => (await import("./cli/import.ts")).default,
    admin: async () => (await import("./cli/admin.ts")).default,
    backup: async () => (await import("./cli/backup.ts")).default,
    restore: async () => (await import("./cli/restore.ts")).default,
    doctor: async () => (await import("./cli/doctor.ts")).default,
    demo: async () => (await import("./cli/demo.ts")).default,
  },
});

const rawArgs = process.argv.slice(2);
try {
  const wantsHelp = rawArgs.length === 0 || rawArgs.includes("--help") || rawArgs.includes("-h");
  await (wantsHelp ? runMain(latent, { rawArgs: [...rawArgs, "--help"] }) : runCommand(latent, { rawArgs }));
} catch (error) {
  console.error(isOperatorsToFix(error) ? error.message : error);
  process.exitCode = 1;
}
process.exit();

/** These need a sentence, not a stack trace. */
function isOperatorsToFix(error: unknown): error is Error {
  return [BadSettings, StoreRefused, Refusal, ServiceError].some((kind) => error instanceof kind) ||
    (error instanceof Error && error.name === "CLIError");
}
