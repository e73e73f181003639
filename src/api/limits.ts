const MIB = 1024 ** 2;

/** Lambda takes and gives 6 MB, base64 and JSON escapes included, and the gateway waits 30 seconds. */
export const API_LIMITS = {
  scenarioBytes: 4 * MIB,
  expandedScenarioBytes: 256 * MIB,
  replyBytes: 5.5 * MIB,
} as const;
