import { expect, test } from "vitest";

/** What every ObjectStore must do. `open` gives an empty one. */
export function keepsTheStoreContract(open) {
  const race = (write) => Promise.all(Array.from({ length: 20 }, (_, writer) => write(`writer ${writer}`)));

  test("a missing key has no object and no tag", async () => {
    const store = await open();
    expect([await store.read("a/none"), await store.tagOf("a/none")]).toEqual([undefined, undefined]);
  });

  test.each(["plain.txt", "a b+(2)/é 🚢/%41&=.txt"])("text and tag come back from %s", async (key) => {
    const store = await open();
    expect(await store.write(key, "Éclair 🚢\n", { replaces: null, tag: "mine" })).toBe(true);
    expect([(await store.read(key)).text, await store.tagOf(key)]).toEqual(["Éclair 🚢\n", "mine"]);
  });

  test("an empty object without a tag exists", async () => {
    const store = await open();
    await store.write("empty", "", { replaces: null });
    expect([(await store.read("empty")).text, await store.tagOf("empty")]).toEqual(["", ""]);
  });

  test("a replacement needs the current version", async () => {
    const store = await open();
    await store.write("key", "one", { replaces: null });
    const { version } = await store.read("key");
    expect(await store.write("key", "two", { replaces: version })).toBe(true);
    expect(await store.write("key", "three", { replaces: version })).toBe(false);
    expect((await store.read("key")).text).toBe("two");
  });

  test("of 20 racing creations one lands, with its own tag", async () => {
    const store = await open();
    const landed = await race((text) => store.write("key", text, { replaces: null, tag: text }));
    expect(landed.filter(Boolean)).toHaveLength(1);
    const winner = `writer ${landed.indexOf(true)}`;
    expect([(await store.read("key")).text, await store.tagOf("key")]).toEqual([winner, winner]);
  });

  test("of 20 racing replacements one lands", async () => {
    const store = await open();
    await store.write("key", "first", { replaces: null });
    const { version } = await store.read("key");
    const landed = await race((text) => store.write("key", text, { replaces: version }));
    expect(landed.filter(Boolean)).toHaveLength(1);
    expect((await store.read("key")).text).toBe(`writer ${landed.indexOf(true)}`);
  });
}
