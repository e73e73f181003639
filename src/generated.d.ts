// Modules that infra/build.ts writes into dist/generated.

/** scenario/reader/fast-paths/vector-loop.as.ts as WebAssembly. */
declare module "#generated/vector-loop" {
  const bytes: readonly number[];
  export default bytes;
}

/** web/ as one document and the scripts that it fetches for scenarios and clubs. Those are gzip, in base64. */
declare module "#generated/page" {
  const page: {
    readonly html: string;
    readonly policy: string;
    readonly workbench: string;
    readonly worker: string;
    readonly clubScreens: string;
  };
  export default page;
}

/** A style sheet that is imported as text. */
declare module "*.css" {
  const rules: string;
  export default rules;
}
