import { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo, Server, Socket } from "node:net";

export const portOf = (server: Server): number => (server.address() as AddressInfo).port;

/** An HTTP server on a free loopback port. `answer` gets the request, its body as text, and the response. */
export async function aLoopbackServer(
  answer: (request: IncomingMessage, body: string, response: ServerResponse) => unknown,
) {
  const sockets = new Set<Socket>();
  const server = createServer(async (request, response) => {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    await answer(request, Buffer.concat(chunks).toString(), response);
  });
  server.on("connection", (socket) => sockets.add(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const port = portOf(server);
  async function stop() {
    if (!server.listening) return;
    const closed = once(server.close(), "close");
    for (const socket of sockets) socket.destroy();
    await closed;
  }
  return { port, url: `http://127.0.0.1:${port}`, stop, [Symbol.asyncDispose]: stop };
}

export async function freePort() {
  const { port, stop } = await aLoopbackServer(() => {});
  await stop();
  return port;
}
