import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';

const WASM_PAGES_A_MEGABYTE = 16;

/** QuickJS's own memory limit misses some allocations, so the memory itself is capped. */
class CappedMemory extends WebAssembly.Memory {
  /** True if the last request for more was refused. */
  ranOut = false;

  constructor() {
    super({ initial: 16 * WASM_PAGES_A_MEGABYTE, maximum: 64 * WASM_PAGES_A_MEGABYTE });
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

export async function startMachine(wasmModule: WebAssembly.Module): Promise<Machine> {
  const memory = new CappedMemory();
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant as unknown as QuickJSSyncVariant, { wasmModule, wasmMemory: memory }),
  );
  return { quickJs, memory };
}
