import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIP } from "node:net";
import { join } from "node:path";
import { createApp } from "../../server/app.ts";
import { entriesIn } from "../../server/audience.ts";
import { DamagedRecordError } from "../../server/damaged-record-error.ts";
import { OWN_SOCKET } from "../../server/push/discovery.ts";
import { SocketServer } from "../../server/push/socket-server.ts";
import { createServices } from "../../server/services.ts";
import type { ObjectStore } from "../../storage/object-store.ts";
import { attempt, reasonFor } from "../../system/errors.ts";
import { printable } from "../../text/printable.ts";
import type { ProcessIo } from "../process-io.ts";
import { listenerFor } from "./connections.ts";
import type { HttpFlags } from "./http-flags.ts";
import { workOnThreads } from "./work-threads.ts";

/** Serves the page, the API and the watchers' sockets. */
export async function listen(
  flags: HttpFlags & { readonly data: string },
  games: ObjectStore,
  io: ProcessIo,
): Promise<Server> {
  const onFault = (error: Error): void =>
    void io.stderr.write(`${describeFault(error, join(flags.data, "games"))}\n`);
  const audience = {
    allowedOrigins: entriesIn(flags.allowOrigin?.join()),
    allowedHosts: entriesIn([isIP(flags.host) ? "" : flags.host, ...(flags.allowHost ?? [])].join()),
  };
  const work = workOnThreads();
  const server = new SocketServer({ games, ...audience, onFault }).on("close", work.close);
  const app = createApp({
    ...createServices(games, {
      work,
      upSince: Date.now(),
      afterSave: (id, change) => server.notify(id, change),
      onCountFault: onFault,
      onDamagedGame: onFault,
    }),
    accessCode: flags.accessCode ?? (io.env.BATTLESHIP_ACCESS_CODE || undefined),
    ...audience,
    work,
    socketUrl: OWN_SOCKET,
    onFault,
  });
  server.on("request", listenerFor(app.fetch));
  server.listen(flags.port, flags.host);
  await attempt(`listen on ${flags.host}:${flags.port}`, once(server, "listening"));
  return server;
}

function describeFault(error: Error, gamesFolder: string): string {
  if (!(error instanceof DamagedRecordError)) return `a request failed: ${reasonFor(error)}`;
  return `${error.message}: ${printable(join(gamesFolder, error.key))}: ${error.reason}`;
}

export function urlOf(server: Server): string {
  const { address, family, port } = server.address() as AddressInfo;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}
