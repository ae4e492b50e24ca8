/**
 * Lets a program recurse as deeply as on a judge. A worker's own stack holds about 4,000 calls.
 *
 * Each of the program's functions counts the depth. The call that would go past `CALLS_A_SEGMENT`
 * is handed to `Segments` (segments.ts) instead, which has Binaryen's Asyncify move all calls in
 * progress into memory, makes the call on the empty stack, and then brings them back.
 *
 *     stack:  main f f f f │ f f f f │ f f
 *             └ in memory ─┴─────────┘ └ running
 */

import type Binaryen from "binaryen";
import { CALLS_A_SEGMENT, DEPTH, SEGMENTS } from "./segments.ts";
import type { Bytes } from "./shelf.ts";

export async function loadBinaryen(script: Bytes): Promise<typeof Binaryen> {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    return (await import(/* @vite-ignore */ address)).default;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** The library does not recurse deeply, so only the functions in `ownNames` count. */
export function withDeepStack(binaryen: typeof Binaryen, binary: Bytes, ownNames: string[]): Bytes {
  const module = binaryen.readBinary(binary);
  try {
    module.addGlobal(DEPTH, binaryen.i32, true, module.i32.const(0));
    module.addGlobalExport(DEPTH, DEPTH);
    const own = ownNames.map((name) => module.getFunction(name)).filter(Boolean);
    const bodies = own.map((it) => countDepth(binaryen, module, it));
    binaryen.setOptimizeLevel(0);
    binaryen.setPassArgument("asyncify-imports", `${SEGMENTS}.*`);
    module.runPasses(["asyncify"]);
    // Asyncify leaves many locals, which take stack. To tidy the library too would take seconds.
    for (const body of bodies)
      module.runPassesOnFunction(body, ["simplify-locals", "coalesce-locals"]);
    return module.emitBinary() as Bytes;
  } finally {
    module.dispose();
  }
}

/** Moves the body into an export, which an import of the same name asks to be called. Gives that name. */
function countDepth(binaryen: typeof Binaryen, module: Binaryen.Module, own: Binaryen.FunctionRef) {
  const { i32, global, local } = module;
  const { name, params, results, vars, body } = binaryen.getFunctionInfo(own);
  const [direct, deferred] = [`direct ${name}`, `deferred ${name}`];
  module.addFunction(direct, params, results, vars, body);
  module.addFunctionExport(direct, direct);
  module.addFunctionImport(deferred, SEGMENTS, direct, params, results);

  const types = binaryen.expandType(params);
  const call = (target: string) =>
    module.call(
      target,
      types.map((type, index) => local.get(index, type)),
      results,
    );
  const [depth, result] = [types.length, types.length + 1];
  const hasResult = results !== binaryen.none;
  const made = module.if(
    i32.lt_u(local.get(depth, binaryen.i32), i32.const(CALLS_A_SEGMENT)),
    call(direct),
    call(deferred),
  );
  const steps = [
    local.set(depth, global.get(DEPTH, binaryen.i32)),
    global.set(DEPTH, i32.add(local.get(depth, binaryen.i32), i32.const(1))),
    hasResult ? local.set(result, made) : made,
    global.set(DEPTH, local.get(depth, binaryen.i32)),
    ...(hasResult ? [local.get(result, results)] : []),
  ];
  const locals = hasResult ? [binaryen.i32, results] : [binaryen.i32];
  // Calls and the table refer to a function by its name, so they now lead here.
  module.removeFunction(name);
  module.addFunction(name, params, results, locals, module.block(null, steps, results));
  return direct;
}
