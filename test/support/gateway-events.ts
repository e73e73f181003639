export function gatewayEvent(method, rawPath, { stage = "$default", ...rest } = {}) {
  return {
    version: "2.0",
    rawPath,
    rawQueryString: "",
    headers: {},
    requestContext: { stage, http: { method } },
    ...rest,
  };
}
