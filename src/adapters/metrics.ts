import type { Logger } from "./system.ts";

const BUCKETS_MS = [1, 5, 10, 25, 50, 100, 250, 500, 1000, 5000, Infinity];

/** A metric in Prometheus's text format. `samples` are keyed by what follows its name, such as `{status="200"}`. */
export function metric(
  name: string,
  type: "counter" | "gauge" | "histogram",
  help: string,
  samples: Record<string, number>,
): string {
  const lines = Object.entries(samples).map(([suffix, value]) => `latent_${name}${suffix} ${value}\n`);
  return `# HELP latent_${name} ${help}\n# TYPE latent_${name} ${type}\n${lines.join("")}`;
}

/** Counts requests and errors as they are logged, so that nothing has to report itself twice. */
export class Traffic {
  readonly #byStatus = new Map<number, number>();
  readonly #byBucket = BUCKETS_MS.map(() => 0);
  #totalMs = 0;
  #errors = 0;

  watch(logger: Logger): Logger {
    return {
      ...logger,
      info: (message, fields) => {
        if (message === "request") this.#count(Number(fields?.status), Number(fields?.ms));
        logger.info(message, fields);
      },
      error: (...line) => {
        this.#errors++;
        logger.error(...line);
      },
    };
  }

  report(): string {
    let count = 0;
    const buckets = BUCKETS_MS.map((
      ms,
      n,
    ) => [`_bucket{le="${ms === Infinity ? "+Inf" : ms / 1000}"}`, count += this.#byBucket[n] ?? 0]);
    const statuses = [...this.#byStatus].map(([status, requests]) => [`{status="${status}"}`, requests]);
    const durations = { ...Object.fromEntries(buckets), _sum: this.#totalMs / 1000, _count: count };
    return metric("requests_total", "counter", "Requests answered.", Object.fromEntries(statuses)) +
      metric("request_duration_seconds", "histogram", "Time to the response's headers.", durations) +
      metric("errors_total", "counter", "Errors logged by requests and tasks.", { "": this.#errors });
  }

  #count(status: number, ms: number): void {
    const bucket = BUCKETS_MS.findIndex((most) => ms <= most);
    this.#byStatus.set(status, (this.#byStatus.get(status) ?? 0) + 1);
    this.#byBucket[bucket] = (this.#byBucket[bucket] ?? 0) + 1;
    this.#totalMs += ms;
  }
}
