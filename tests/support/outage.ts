import { once } from "node:events";
import { connect, createServer } from "node:net";
import { aLoopbackServer } from "./loopback.ts";

/** Stands before a service on a loopback port. `become("down")` refuses connections, and "hanging" never answers. */
export async function aFlakyLink(servicePort) {
  const sockets = new Set();
  const keep = (socket) => sockets.add(socket) && socket.on("error", () => {});
  let state = "up";
  const link = createServer((socket) => {
    keep(socket);
    if (state === "up") socket.pipe(keep(connect(servicePort, "127.0.0.1"))).pipe(socket);
  });
  await once(link.listen(0, "127.0.0.1"), "listening");
  const { port } = link.address();

  async function become(next) {
    state = next;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
    if (state === "down" && link.listening) await once(link.close(), "close");
    if (state !== "down" && !link.listening) await once(link.listen(port, "127.0.0.1"), "listening");
  }
  return { port, url: `http://127.0.0.1:${port}`, become, [Symbol.asyncDispose]: () => become("down") };
}

/** A stand-in for S3 that keeps objects as text and lists none. `dropsNext` cuts the connection after a call's effect. */
export async function aBucket() {
  const objects = new Map();
  const bucket = { objects, dropsNext: false };
  const server = await aLoopbackServer((request, body, response) => {
    const key = request.url.split("?")[0];
    if (request.method === "PUT") objects.set(key, body);
    if (request.method === "DELETE") objects.delete(key);
    if (bucket.dropsNext) {
      bucket.dropsNext = false;
      return request.socket.destroy();
    }
    if (request.method !== "GET") response.end();
    else if (request.url.includes("list-type")) response.end("<ListBucketResult></ListBucketResult>");
    else if (objects.has(key)) response.end(objects.get(key));
    else response.writeHead(404).end("<Error><Code>NoSuchKey</Code></Error>");
  });
  return Object.assign(bucket, server);
}
