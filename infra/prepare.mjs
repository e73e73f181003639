// Builds after `npm ci`, and when npm installs the project from git. Plain JavaScript, because an
// install with --global or --omit=dev gets here without the build tools and must fetch them first.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const npm = (command) => execSync(`npm ${command} --global=false --prefix=.`, { stdio: ["ignore", 2, 2] });

if (!existsSync("node_modules/tsx")) npm("ci --include=dev --ignore-scripts");
npm("run --silent build");
