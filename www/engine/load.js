/**
 * A function that starts an engine the first time that it is called, and resolves to it.
 * @template {{ initSync: (input: { module: WebAssembly.Module }) => unknown }} Engine
 * @param {Engine} engine The bindings.
 * @param {() => Promise<WebAssembly.Module>} compile
 */
export function starter(engine, compile) {
  /** @type {Promise<Engine> | undefined} */
  let started;
  return () => {
    started ??= compile()
      .then((module) => engine.initSync({ module }))
      .then(() => engine);
    return started;
  };
}

/**
 * Compiles wasm that was gzipped and written in base64. Carrying it inside the script is what
 * makes one file work from disk, in Node and under any bundler.
 * @param {string} packed
 */
export async function unpack(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  // `Uint8Array.from` takes many times as long, and the first picture waits for this.
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  // A Blob's stream, and `WebAssembly.compile`, would each make a round trip to another thread.
  const wasm = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new WebAssembly.Module(await new Response(wasm).arrayBuffer());
}
