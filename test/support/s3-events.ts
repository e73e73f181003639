export function s3Record(key, object = {}, overrides = {}) {
  return {
    eventVersion: "2.3",
    eventSource: "aws:s3",
    eventName: "ObjectCreated:Put",
    eventTime: "2026-12-25T10:15:30.123Z",
    s3: { bucket: { name: "input" }, object: { key, size: 52, eTag: "etag", versionId: "v1", ...object } },
    ...overrides,
  };
}

/** As the SDK throws them. */
export function s3Error(name, httpStatusCode) {
  return Object.assign(new Error(name), { name, $metadata: { httpStatusCode } });
}
