// A small internet inside the tests' own network namespace: servers at one public address, and homes,
// each a namespace for a router that translates addresses and another for a browser behind it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions } from "./chrome.js";

/** The address that `scripts/isolate` gives its namespace. */
export const SERVERS = "10.77.0.1";
export const hasNamespace = Boolean(process.env.FOURFALL_ISOLATED);

const run = (script, pid = process.pid) => execFileSync("nsenter", ["-t", String(pid), "-n", "sh", "-ec", script]);

/** A process that holds a new network namespace until its input closes. */
async function newNamespace() {
  const holder = spawn("unshare", ["-n", "sh", "-c", "echo; exec cat"], { stdio: ["pipe", "pipe", "inherit"] });
  await once(holder.stdout, "data");
  run("ip link set lo up", holder.pid);
  return holder;
}

/** As a home's router does, it lets in only the answers to what has gone out. */
const routerRules = (isStrict) => `
  table ip router {
    chain out { type nat hook postrouting priority srcnat; oifname "wan" masquerade ${isStrict ? "fully-random" : ""}; }
    chain in { type filter hook input priority filter; iifname "wan" drop; }
    chain through { type filter hook forward priority filter; iifname "wan" ct state new drop; }
  }`;

export class Internet {
  #folder = mkdtempSync(join(tmpdir(), "fourfall-"));
  #processes = [];
  #browsers = [];
  #homes = 0;

  /** `number` keeps its addresses and ports apart from those of other tests. */
  constructor(number) {
    this.number = number;
    run("echo 1 >/proc/sys/net/ipv4/ip_forward");
  }

  /** Starts coturn, and gives its STUN and its TURN entry for `iceServers`. */
  async startTurn() {
    const port = 3500 + 2 * this.number;
    const flags = `-n --realm test --lt-cred-mech --user fourfall:secret --no-cli --no-tls --no-dtls --no-tcp-relay --no-multicast-peers
      --max-bps 64000 -L ${SERVERS} -E ${SERVERS} -p ${port} --log-file stdout --pidfile ${this.#folder}/pid --db ${this.#folder}/db`;
    const server = spawn("turnserver", flags.split(/\s+/), { stdio: "ignore" });
    this.#processes.push(server);
    await once(server, "spawn");
    run(`until ss -lun | grep -q ':${port} '; do sleep 0.1; done`);
    return {
      stun: { urls: `stun:${SERVERS}:${port}` },
      turn: { urls: `turn:${SERVERS}:${port}`, username: "fourfall", credential: "secret" },
    };
  }

  /** A browser behind a router. A strict router gives each destination a port of its own. */
  async addHome({ isStrict = false } = {}) {
    const [router, computer] = [await newNamespace(), await newNamespace()];
    this.#processes.push(router, computer);
    const street = `198.18.${(10 * this.number + ++this.#homes) % 256}`;
    const lan = `192.168.${this.#homes}`;
    const cable = `home${router.pid}`;
    run(`ip link add ${cable} type veth peer name wan netns ${router.pid}; ip addr add ${street}.1/24 dev ${cable}; ip link set ${cable} up`);
    run(
      `ip addr add ${street}.2/24 dev wan; ip link set wan up; ip route add default via ${street}.1
      ip link add lan type veth peer name eth0 netns ${computer.pid}; ip addr add ${lan}.1/24 dev lan; ip link set lan up
      echo 1 >/proc/sys/net/ipv4/ip_forward; nft '${routerRules(isStrict)}'`,
      router.pid,
    );
    run(`ip addr add ${lan}.2/24 dev eth0; ip link set eth0 up; ip route add default via ${lan}.1`, computer.pid);
    return {
      browser: await this.#launchIn(computer.pid),
      address: `${street}.2`,
      /** Drops what an nftables expression matches, such as `ip protocol udp`. With none, everything. */
      block: (match = "") => run(`nft insert rule ip router through ${match} drop`, router.pid),
      unblock: () => run(`nft flush ruleset; nft '${routerRules(isStrict)}'`, router.pid),
    };
  }

  async #launchIn(pid) {
    const executablePath = join(this.#folder, `browser-${pid}`);
    writeFileSync(executablePath, `#!/bin/sh\nexec nsenter -t ${pid} -n "${launchOptions.executablePath}" "$@"\n`, { mode: 0o755 });
    this.#browsers.push(await chromium.launch({ executablePath }));
    return this.#browsers.at(-1);
  }

  async close() {
    for (const browser of this.#browsers) await browser.close();
    for (const child of this.#processes) child.kill();
    rmSync(this.#folder, { recursive: true });
  }
}
