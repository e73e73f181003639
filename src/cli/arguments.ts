import { InvalidArgumentError } from "commander";
import { grouped } from "../engine/text.ts";

export function integerBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${grouped(least)} to ${grouped(most)}.`);
  };
}
