import fc from "fast-check";
import process from "node:process";

// Property tests try the same cases on every run. Set SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20260101) });
