// What this machine and runtime can do at best: bare Hono, returning a constant 20 kB page.
import { Hono } from "hono";
import process from "node:process";
import { serve } from "#adapters/platform.ts";

const PAGE = "<!doctype html>".padEnd(20_000, "<p>The floor.</p>");

await serve({ host: "127.0.0.1", port: Number(process.env.PORT) }, new Hono().get("/", (c) => c.html(PAGE)).fetch);
