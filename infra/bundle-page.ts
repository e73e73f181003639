import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { BuildOptions, Plugin } from "esbuild";
import type page from "#generated/page";
import { PRESET_SETTINGS } from "../src/web/game/preset-settings.ts";
import { build } from "./licences.ts";

export type Page = typeof page;

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32' fill='none' stroke='#d1401a' stroke-width='3'>" +
  "<circle cx='16' cy='16' r='10'/><path d='M16 0v11M16 21v11M0 16h11M21 16h11'/></svg>";

/** The page only compares settings with the presets', so it need not carry the code that checks settings. */
const presetsAsData: Plugin = {
  name: "presets-as-data",
  setup: ({ onLoad }) =>
    onLoad({ filter: /preset-settings\.ts$/ }, () => ({
      contents: `export const PRESET_SETTINGS = ${JSON.stringify(PRESET_SETTINGS)};`,
    })),
};

/** How the page's parts are made. `npm run dev` has a way of its own. */
export interface PageTools {
  bundle(entry: string, options?: BuildOptions): Promise<string>;
  readonly gzipLevel: number;
}

export const BROWSER_BUNDLE = {
  bundle: true,
  format: "esm",
  target: "es2022",
  write: false,
} satisfies BuildOptions;

/** The club's screens leave out what the page has, and become a function to which the page hands it. */
const CLUB_SCREENS_BUNDLE = {
  format: "cjs",
  external: ["*/from-page.ts", "preact/jsx-runtime"],
  banner: { js: 'function makeClubScreens(require) { "use strict"; const module = {};' },
  footer: { js: "return module.exports; }" },
} satisfies BuildOptions;

/** The page as it is deployed. */
export function forRelease(extraPlugins: readonly Plugin[] = []): PageTools {
  const plugins = [presetsAsData, ...extraPlugins];
  return { bundle: (entry, options) => bundleMinified(entry, { plugins, ...options }), gzipLevel: 9 };
}

/**
 * The page as one document, so that a visit costs one request, and the policy that lets just it run. The scenario
 * workbench and its worker stand apart, since a game has no use for an editor or the reader. So do a club's
 * screens.
 */
export async function bundlePage({ bundle, gzipLevel }: PageTools = forRelease()): Promise<Page> {
  const [workbench, clubScreens] = await Promise.all([
    bundle("src/web/scenarios/main.tsx", { format: "iife" }),
    bundle("src/web/club-screens/main.ts", CLUB_SCREENS_BUNDLE),
  ]);
  const define = {
    WORKBENCH_HASH: JSON.stringify(hashOf(workbench)),
    CLUB_SCREENS_HASH: JSON.stringify(hashOf(clubScreens)),
  };
  const [script, style, worker] = await Promise.all([
    bundle("src/web/main.tsx", { define }),
    bundle("src/web/styles/page.css"),
    bundle("src/web/scenarios/worker/worker.ts"),
  ]);
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="Play Battleship against friends and bots, or resolve a scenario file.">
<title>Battleship</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${style}</style>
<script type="module">${script}</script>
<body><noscript>This page needs JavaScript. The API behind it does not: see openapi.json.</noscript></body>
</html>
`;
  const policy = [
    "default-src 'none'",
    `script-src '${hashOf(script)}' '${hashOf(workbench)}' '${hashOf(clubScreens)}'`,
    `style-src '${hashOf(style)}'`,
    "connect-src 'self'",
    "worker-src 'self'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
  return {
    html,
    policy,
    workbench: packed(workbench, gzipLevel),
    worker: packed(worker, gzipLevel),
    clubScreens: packed(clubScreens, gzipLevel),
  };
}

async function bundleMinified(entry: string, options?: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...BROWSER_BUNDLE,
    entryPoints: [entry],
    minify: true,
    ...options,
  });
  return outputFiles?.[0]?.text ?? "";
}

/** As a content security policy names a script or a style. */
export function hashOf(text: string): string {
  return `sha256-${createHash("sha256").update(text).digest("base64")}`;
}

function packed(script: string, level: number): string {
  return gzipSync(script, { level }).toString("base64");
}
