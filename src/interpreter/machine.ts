import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type EmscriptenModuleLoaderOptions,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';

const WASM_PAGES_A_MEGABYTE = 16;
const FIRST_PAGES = 16 * WASM_PAGES_A_MEGABYTE;

/** QuickJS's own memory limit misses some allocations, so the memory itself is capped. */
export class CappedMemory extends WebAssembly.Memory {
  /** True if the last request for more was refused. */
  ranOut = false;

  constructor(megabytes = 64) {
    super({ initial: FIRST_PAGES, maximum: megabytes * WASM_PAGES_A_MEGABYTE });
  }

  override grow(pages: number): number {
    this.ranOut = true;
    const before = super.grow(pages);
    this.ranOut = false;
    return before;
  }
}

export interface Machine {
  readonly quickJs: QuickJSWASMModule;
  readonly memory: CappedMemory;
}

export async function startMachine(
  wasmModule: WebAssembly.Module,
  memory = new CappedMemory(),
  oninstance?: (instance: WebAssembly.Instance) => void,
): Promise<Machine> {
  const emscriptenModule: EmscriptenModuleLoaderOptions = {
    async instantiateWasm(imports, onSuccess) {
      const instance = await WebAssembly.instantiate(wasmModule, imports);
      oninstance?.(instance);
      onSuccess(instance);
      return instance.exports;
    },
  };
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant as unknown as QuickJSSyncVariant, { emscriptenModule, wasmMemory: memory }),
  );
  return { quickJs, memory };
}
