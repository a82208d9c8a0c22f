// The only file that names the runtime. Everything else uses web standards and `node:` modules.
import type { Kv } from "@deno/kv";

interface DenoServer {
  addr: { port: number };
  shutdown(): Promise<void>;
}

declare const Deno: {
  openKv(location?: string): Promise<Kv>;
  serve(
    options: { hostname: string; port: number; onListen(): void },
    handler: (request: Request, info: { remoteAddr: { hostname: string } }) => Response | Promise<Response>,
  ): DenoServer;
  addSignalListener(signal: "SIGINT" | "SIGTERM", listener: () => void): void;
};

export interface Connection {
  /** The address of the peer, which may be a proxy. */
  remoteAddress(): string;
}

export type Handler = (request: Request, connection: Connection) => Response | Promise<Response>;

export interface Server {
  port: number;
  /** Stops listening and waits for the requests in flight. */
  stop(): Promise<void>;
}

export function serve(address: { host: string; port: number }, handler: Handler): Promise<Server> {
  const server = Deno.serve(
    { hostname: address.host, port: address.port, onListen() {} },
    (request, info) => handler(request, { remoteAddress: () => info.remoteAddr.hostname }),
  );
  return Promise.resolve({ port: server.addr.port, stop: () => server.shutdown() });
}

/** `location` is a file, `:memory:`, or the URL of a KV Connect server. */
export function openKv(location: string): Promise<Kv> {
  return Deno.openKv(location);
}

export function onStopSignal(listener: () => void): void {
  Deno.addSignalListener("SIGINT", listener);
  Deno.addSignalListener("SIGTERM", listener);
}
