// As much of a Java file as it takes to compile and start it.

import { parse } from "node:path";

export interface JavaSource {
  readonly file: string;
  readonly text: string;
  /** The parts of its package's name. */
  readonly packageParts: readonly string[];
  /** The type that the compiler wants the file named after, whatever a course's site has renamed it to. */
  readonly name: string;
  /** Its other top-level types. */
  readonly otherTypes: readonly string[];
  /** The class that has `main`, as `java` takes it. */
  readonly mainClass: string | undefined;
}

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g;
const TYPE = String.raw`\b(?<public>public\s+(\w+\s+)*?)?(class|interface|enum|record)\s+(?<type>[\p{L}_$][\p{L}\d_$]*)`;
const LANDMARK = new RegExp(String.raw`${TYPE}|(?<main>\bvoid\s+main\s*\()|[{};]`, "gu");

export function parseJava(file: string, text: string): JavaSource {
  const code = text.replace(COMMENT_OR_STRING, " ");
  const packageParts = /\bpackage\s+([\p{L}\d_$.]+)\s*;/u.exec(code)?.[1]?.split(".") ?? [];
  const topLevel: { name: string; isPublic: boolean }[] = [];
  /** For each open brace, the type whose body it opens, if any. */
  const blocks: (string | undefined)[] = [];
  let declared: { name: string; isPublic: boolean } | undefined;
  let mainType: string | undefined;

  for (const { 0: landmark, groups = {} } of code.matchAll(LANDMARK)) {
    if (groups.type) declared = { name: groups.type, isPublic: groups.public !== undefined };
    else if (groups.main) mainType ??= blocks.filter(Boolean).join("$") || parse(file).name;
    else {
      if (landmark === "{" && declared && blocks.length === 0) topLevel.push(declared);
      if (landmark === "{") blocks.push(declared?.name);
      if (landmark === "}") blocks.pop();
      declared = undefined;
    }
  }

  const stem = parse(file).name;
  const named =
    topLevel.find(({ isPublic }) => isPublic) ?? topLevel.find(({ name }) => name === stem) ?? topLevel[0];
  const name = named?.name ?? stem;
  const otherTypes = topLevel.map((type) => type.name).filter((each) => each !== name);
  return {
    file,
    text,
    packageParts,
    name,
    otherTypes,
    mainClass: mainType && [...packageParts, mainType].join("."),
  };
}
