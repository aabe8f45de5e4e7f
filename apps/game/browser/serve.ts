import { once } from "node:events";
import { createServer } from "node:http";

/** Serves one page at every path on loopback, for as long as `use` runs. It is given the origin. */
export async function servePage(html, headers, use) {
  const server = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html", ...headers }).end(html),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close().closeAllConnections();
  }
}
