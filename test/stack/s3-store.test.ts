import { describe } from "vitest";
import { BUCKETS } from "../../infra/stack/minio.ts";
import { S3Store } from "../../src/storage/s3-store.ts";
import { keepsTheStoreContract } from "../storage/store-contract.ts";
import { minioForTest } from "./support.ts";

describe("the S3 store on MinIO", () => {
  keepsTheStoreContract(async () => new S3Store((await minioForTest()).s3, BUCKETS.games));
});
