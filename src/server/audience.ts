import { isIP } from "node:net";
import { excerpt } from "../text/printable.ts";

export const ANY_ORIGIN = "*";

export interface AudienceOptions {
  /** The origins whose pages may call the API, or `*` for all. By default there are none. */
  readonly allowedOrigins?: readonly string[];
  /** The server's names, besides `localhost` and IP addresses. Without a list, a gateway has checked the name. */
  readonly allowedHosts?: readonly string[];
}

interface Rejection {
  readonly code: "foreign_host" | "foreign_origin";
  readonly message: string;
}

/** Gives a request's header by its name in lower case. */
type HeaderReader = (name: string) => string | undefined;

/** Keeps other sites' pages from using a visitor's browser against the server, by request or by socket. */
export class Audience {
  /** The allowed origins, normalised to the form that a browser sends. */
  readonly origins: readonly string[];
  readonly #hosts: readonly URL[] | undefined;

  constructor({ allowedOrigins = [], allowedHosts }: AudienceOptions = {}) {
    this.origins = allowedOrigins.map(originFrom);
    this.#hosts = allowedHosts?.map(hostFrom);
  }

  /** Why a request is not served; undefined if it is. */
  rejectionOf(header: HeaderReader): Rejection | undefined {
    const host = header("host");
    if (host && !this.#answersTo(host)) {
      const message = `This server was not started for the name ${excerpt(host)}. Use its IP address, or start it with --allow-host.`;
      return { code: "foreign_host", message };
    }
    if (this.#welcomesPage(header)) return undefined;
    const message =
      "Pages of other sites may not call this server. Its owner can allow one with --allow-origin, or the stack's AllowedOrigins.";
    return { code: "foreign_origin", message };
  }

  /** Stops DNS rebinding, by which a site points its own name at this machine to pass for the same origin. */
  #answersTo(host: string): boolean {
    if (!this.#hosts) return true;
    const name = URL.parse(`http://${host}`)?.hostname ?? "";
    const isAddress = isIP(name) !== 0 || name.startsWith("[");
    return (
      isAddress || /(^|\.)localhost$/.test(name) || this.#hosts.some(({ hostname }) => hostname === name)
    );
  }

  #welcomesPage(header: HeaderReader): boolean {
    const [origin, site] = [header("origin"), header("sec-fetch-site")];
    if (this.origins.includes(ANY_ORIGIN) || site === "same-origin") return true;
    // Programs send neither header. Nor does a browser name the origin of a link that is followed, or of an image.
    if (origin === undefined)
      return site === undefined || site === "none" || header("sec-fetch-mode") === "navigate";
    // A proxy may change the scheme, and put its own name in another header or leave it out.
    const ownHosts = [
      header("host"),
      header("x-forwarded-host"),
      ...(this.#hosts ?? []).map(({ host }) => host),
    ];
    return this.origins.includes(origin) || ownHosts.includes(URL.parse(origin)?.host ?? origin);
  }
}

/** The entries of a comma-separated list. */
export function entriesIn(list = ""): string[] {
  return list.split(",").flatMap((entry) => entry.trim() || []);
}

/** An entry that could never match is refused, since it would otherwise be ignored silently. */
function originFrom(text: string): string {
  if (text === ANY_ORIGIN) return text;
  if (URL.canParse(text) && !text.includes(ANY_ORIGIN)) {
    const { protocol, host, href } = new URL(text);
    const origin = `${protocol}//${host}`;
    if (host && [origin, `${origin}/`].includes(href)) return origin;
  }
  throw new Error(
    `${excerpt(text)} is not an origin; give one without a path, such as https://example.com, or * alone for all`,
  );
}

function hostFrom(text: string): URL {
  const url = URL.parse(`http://${text}`);
  if (url && url.href === `http://${url.host}/` && !text.includes("*")) return url;
  throw new Error(
    `${excerpt(text)} is not a host name; give one such as games.example.com or nas.local:8080`,
  );
}
