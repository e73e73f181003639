interface GameLink {
  readonly server: string;
  readonly id: string;
}

/** Reads the address of a game's page, which names both the server and the game. Undefined for any other text. */
export function parseGameLink(text: string): GameLink | undefined {
  const [, server, id] = /^(https?:\/\/[^#]*?)\/*#\/games\/(\w+)\/?(?:\?.*)?$/i.exec(text.trim()) ?? [];
  return server && id ? { server, id } : undefined;
}
