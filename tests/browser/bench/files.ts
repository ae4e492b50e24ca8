/** The folder through which `cargo xtask bench` hands out inputs and takes in figures. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.GRIDLATCH_BENCH ?? "";

export const input = (name: string) => readFileSync(join(folder, `${name}.in`), "utf8");

export const report = (name: string, figures: unknown) =>
  writeFileSync(join(folder, `${name}.json`), JSON.stringify(figures));
