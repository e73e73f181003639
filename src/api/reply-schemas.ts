import * as z from "zod";
import { DIRECTIONS } from "../engine/cell.ts";
import type { Report } from "../scenario/report.ts";
import type { ErrorBody } from "./api-error.ts";

// `satisfies` holds each schema to the type that the server really sends.

export const cellSchema = z.object({ x: z.int(), y: z.int() });

export const shipSchema = z.object({
  name: z.string(),
  x: z.int(),
  y: z.int(),
  length: z.int(),
  direction: z.enum(DIRECTIONS),
});

export const reportSchema = z
  .object({
    corner: cellSchema,
    ships: z.array(shipSchema.extend({ hits: z.int(), status: z.enum(["sunk", "hit", "survived"]) })),
    totals: z.object({
      ships: z.int(),
      sunk: z.int(),
      hit: z.int(),
      survived: z.int(),
      shots: z.int(),
      shotsOutside: z.int(),
    }),
    warnings: z.array(z.string()),
  })
  .meta({ id: "Report" }) satisfies z.ZodType<Report>;

export const errorSchema = z
  .object({
    error: z.object({
      code: z.string(),
      message: z.string(),
      line: z.int().optional(),
      column: z.int().optional(),
    }),
  })
  .meta({ id: "Error" }) satisfies z.ZodType<ErrorBody>;
