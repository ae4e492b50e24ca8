/** From pasted code to a module, or to the reason why there is none. */

import type { Caution, Lack } from "../../../engine/tools.ts";
import { cautionsAbout } from "./cautions.ts";
import { Listing, lineOf, parseDiagnostics } from "./diagnostics.ts";
import { dialectsOf, flagsFor, widenLongs } from "./dialect.ts";
import type { Dialect } from "./flags.ts";
import { lackBehind, lackBehindLink, lackInWarnings } from "./gaps.ts";
import { clashingNames, mend, unmarked } from "./mending.ts";
import type { Bytes } from "./shelf.ts";
import type { Toolchain } from "./toolchain.ts";

/** One mend can uncover the need for the next. */
const MOST_MENDS = 4;

export interface Built {
  dialect: Dialect;
  /** As it was compiled. Its lines are those of the pasted code, and its columns may not be. */
  source: string;
  object: Bytes;
  binary: Bytes;
  /** Stands behind any run that fails. */
  lack: Lack | undefined;
  cautions: Caution[];
}

export interface Refused {
  errors: string;
  lack: Lack | undefined;
  /** Of two dialects, the one with fewer errors is likelier to be meant. */
  count: number;
}

export async function build(toolchain: Toolchain, code: string): Promise<Built | Refused> {
  let refused: Refused | undefined;
  for (const dialect of dialectsOf(code)) {
    const result = await buildAs(dialect, toolchain, code);
    if ("binary" in result) return result;
    if (!refused || result.count <= refused.count) refused = result;
  }
  return refused as Refused;
}

async function buildAs(dialect: Dialect, toolchain: Toolchain, code: string) {
  const [widened, flags] = [widenLongs(code), flagsFor(code, dialect)];
  const renamed: string[] = [];
  for (let [source, mends] = [widened, 0]; ; mends++) {
    const { product: object, messages } = await toolchain.compile(dialect, source, flags);
    const diagnostics = parseDiagnostics(messages);
    const mended = mends < MOST_MENDS ? mend(source, diagnostics) : source;
    if (mended !== source) {
      renamed.push(...clashingNames(diagnostics));
      source = mended;
      continue;
    }
    if (!object) {
      const errors = diagnostics.filter((it) => it.isError);
      const located = errors.map((it) => ({ line: lineOf(it), text: unmarked(it.text) }));
      return {
        errors: new Listing(`main.${dialect}`, code).errors(located) || messages,
        lack: lackBehind(errors, widened !== code),
        count: errors.length,
      };
    }
    const { product: binary, messages: unlinked } = await toolchain.link(dialect, object);
    if (!binary) return { errors: unmarked(unlinked), lack: lackBehindLink(unlinked), count: 1 };
    const cautions = cautionsAbout(code, renamed, diagnostics);
    return {
      dialect,
      source,
      object,
      binary,
      lack: lackInWarnings(diagnostics, source),
      cautions,
    };
  }
}
