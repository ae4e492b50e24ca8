/**
 * Watches the downloads that Pyodide makes in this worker, and the compiling of its wasm.
 *
 * Pyodide only logs a failure of either, and would then wait for ever. So a failure calls `giveUp`,
 * which must have the worker ended. The failed call never settles, since a rejection would only
 * show as an uncaught error.
 */
export function watchDownloads(onBytes: (bytes: number) => void, giveUp: (cause: unknown) => void) {
  const fail = (cause: unknown) => {
    giveUp(cause);
    return new Promise<never>(() => {});
  };
  const plainFetch = fetch;
  let bytes = 0;
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(fail);
    if (!response.ok) return fail(`${response.status} ${response.url}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        bytes += chunk.length;
        onBytes(bytes);
        stream.enqueue(chunk);
      },
    });
    response.body?.pipeTo(counter.writable).catch(fail);
    return new Response(counter.readable);
  };

  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    // Browsers insist on this type, which not every host knows.
    const headers = { "Content-Type": "application/wasm" };
    const typed = new Response((await response).body, { headers });
    return instantiateStreaming(typed, imports).catch(fail);
  };
}
