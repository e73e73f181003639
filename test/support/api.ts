import { vi } from "vitest";
import { createApp } from "../../src/api/app.ts";

export function testApp() {
  const onFault = vi.fn();
  return { app: createApp({ onFault }), onFault };
}
