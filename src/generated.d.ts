// Modules that infra/build.ts writes into dist/generated.

/** scenario/sieve.as.ts as WebAssembly. */
declare module "#generated/sieve" {
  const bytes: readonly number[];
  export default bytes;
}
