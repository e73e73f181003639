/** Returns frozen plain data, which every view can safely share. Data that is already frozen is not copied again. */
export function frozenCopy<T>(data: T): T {
  if (Object.isFrozen(data)) return data;
  const copy = Array.isArray(data)
    ? data.map(frozenCopy)
    : Object.fromEntries(Object.entries(data as object).map(([key, value]) => [key, frozenCopy(value)]));
  return Object.freeze(copy) as T;
}
