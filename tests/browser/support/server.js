import { once } from "node:events";
import { createServer } from "node:http";

import sirv from "sirv";

const SUB_PATH = "/some/where";

/** The shipped `config.json` names public servers, which no test may reach. */
export const NO_SERVERS = { signalling: null, relays: [], iceServers: [] };

/** Serves a folder under a sub-path, as a plain static host would, with `config` as its `config.json`. */
export async function serve(folder, { config, host = "127.0.0.1" } = {}) {
  const files = sirv(folder, { dev: true, gzip: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    if (config && request.url === "/config.json") return response.setHeader("content-type", "application/json").end(JSON.stringify(config));
    files(request, response);
  });
  await once(server.listen(0, host), "listening");
  return {
    url: `http://${host}:${server.address().port}${SUB_PATH}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
