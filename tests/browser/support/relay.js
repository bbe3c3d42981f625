import { once } from "node:events";

import { EventRepository, LogLevel } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { Validator } from "@nostr-relay/validator";
import { WebSocketServer } from "ws";

/** The game sends only events that a relay passes on and never stores. */
class NoStorage extends EventRepository {
  isSearchSupported = () => false;
  find = () => [];
  destroy = async () => {};
  upsert() {
    throw new Error("an event was of a kind that relays store");
  }
}

/** Starts a real Nostr relay, which checks each event's id and signature. `heard` is all that it was told. */
export async function startRelay({ host = "127.0.0.1", port = 0 } = {}) {
  const relay = new NostrRelay(new NoStorage(), { logLevel: LogLevel.ERROR });
  const validator = new Validator();
  const server = new WebSocketServer({ host, port });
  const heard = [];
  server.on("connection", (client) => {
    relay.handleConnection(client);
    client.on("message", async (data) => {
      heard.push(String(data));
      await relay.handleMessage(client, await validator.validateIncomingMessage(data));
    });
    client.on("close", () => relay.handleDisconnect(client));
  });
  await once(server, "listening");
  const address = server.address();
  return {
    url: `ws://${host}:${address.port}`,
    port: address.port,
    heard,
    clients: server.clients,
    stop() {
      server.close();
      for (const client of server.clients) client.terminate();
    },
  };
}
