/**
 * A program puts this before the path of a game or a club. The API answers as it would without it, but the gateway
 * throttles such requests apart, so that programs cannot use up what people need.
 */
export const PROGRAM_PREFIX = "/programs";

const GAME_OR_CLUB = /^\/(games|clubs)\b/;

export function withProgramPrefix(path: string): string {
  return GAME_OR_CLUB.test(path) ? PROGRAM_PREFIX + path : path;
}

export function withoutProgramPrefix(path: string): string {
  const rest = path.slice(PROGRAM_PREFIX.length);
  return path.startsWith(PROGRAM_PREFIX) && GAME_OR_CLUB.test(rest) ? rest : path;
}
