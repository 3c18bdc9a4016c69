/** Returns a function that instantiates the WebAssembly module in `base64`, compiling it on the first call. */
export function createKernelLoader<Exports>(
  base64: string,
): (imports?: WebAssembly.Imports) => Promise<Exports> {
  let compiled: Promise<WebAssembly.Module> | undefined;
  return async (imports) => {
    compiled ??= WebAssembly.compile(Uint8Array.fromBase64(base64));
    const instance = await WebAssembly.instantiate(await compiled, imports);
    return instance.exports as Exports;
  };
}

/** Assigns `values` to the mutable globals of the same names that `kernel` exports. */
export function setGlobals<Kernel>(kernel: Kernel, values: { [Name in keyof Kernel]?: number }): void {
  for (const name in values) (kernel[name] as WebAssembly.Global).value = values[name];
}
