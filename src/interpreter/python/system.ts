import { readTime, writeTime } from './calendar.ts';

export const MEMORY_MEGABYTES = 128;

/** What a job lets Python touch. */
export interface Surroundings {
  /** Only Python's own library, which is held in memory. */
  readFile(path: string): Uint8Array | undefined;
  /** `bytes` is a view of Python's memory, so it must be used at once. */
  write(stream: number, bytes: Uint8Array): void;
}

interface OpenFile {
  readonly content: Uint8Array;
  at: number;
}

/** What Python has changed outside its memory. */
export interface SystemState {
  readonly chance: number;
  readonly files: readonly (readonly [number, OpenFile])[];
}

/** Python called an import that it does not get. */
export class Refused extends Error {}

// Each takes and gives what its C declaration says.
type SystemCall = (...values: never[]) => unknown;

const ERRNO = { badFile: 8, tooManyFiles: 33, noFile: 44, notPermitted: 63 } as const;
const ENVIRONMENT = [
  'PYTHONHOME=/',
  'PYTHONHASHSEED=0',
  'PYTHONUTF8=1',
  'PYTHONIOENCODING=utf-8:backslashreplace',
  'PYTHONUNBUFFERED=1',
].map((setting) => new TextEncoder().encode(`${setting}\0`));
const PAGE = 65_536;
const GROWTH = 256 * PAGE;
const FIRST_FILE = 4;
const MAX_OPEN_FILES = 20;
const MAX_PATH = 300;
const WRITE_FLAGS = 0o3;
const STAT = { length: 96, mode: 4, size: 24, readOnlyFile: 0o100444 } as const;

/**
 * All that Python can reach. WebAssembly meets the world only through its imports, and these are
 * the only ones that do anything: Pyodide's own JavaScript, with its bridge to the host, its files
 * and its sockets, is never loaded. Nothing here reads a real file, clock or source of chance.
 */
export function createSystem(
  exports: () => WebAssembly.Exports,
  megabytes = MEMORY_MEGABYTES,
): {
  importsFor(module: WebAssembly.Module): WebAssembly.Imports;
  reset(surroundings: Surroundings): void;
  save(): SystemState;
  restore(state: SystemState): void;
} {
  let surroundings: Surroundings;
  let chance = 0;
  const files = new Map<number, OpenFile>();
  const functions = new Map<number, (...values: number[]) => number>();

  const memory = (): WebAssembly.Memory => exports().memory as WebAssembly.Memory;
  const view = (): DataView => new DataView(memory().buffer);
  const put = (address: number, value: number): void => view().setUint32(address, value, true);

  /** Work done out here is counted as steps too. */
  function bytesAt(address: number, length: number): Uint8Array {
    const bytes = new Uint8Array(memory().buffer, address, length);
    (exports().steps_left as WebAssembly.Global).value -= 50 + (length >> 3);
    return bytes;
  }

  function fileAt(address: number): Uint8Array | undefined {
    const path = new Uint8Array(memory().buffer, address).subarray(0, MAX_PATH);
    return surroundings.readFile(new TextDecoder().decode(path.subarray(0, path.indexOf(0))));
  }

  function stat(address: number, size: number): number {
    bytesAt(address, STAT.length).fill(0);
    put(address + STAT.mode, STAT.readOnlyFile);
    put(address + STAT.size, size);
    return 0;
  }

  /** Goes through an `iovec` list, and reports how many bytes `use` took. */
  function transfer(
    [list, count, report]: readonly number[],
    use: (bytes: Uint8Array) => number,
  ): number {
    let total = 0;
    for (let at = list; at < list + 8 * Math.min(count, 16); at += 8) {
      total += use(bytesAt(view().getUint32(at, true), view().getUint32(at + 4, true)));
    }
    put(report, total);
    return 0;
  }

  function writeClock(address: number, nanoseconds: bigint): number {
    view().setBigUint64(address, nanoseconds, true);
    return 0;
  }

  const nothing = (): number => 0;
  const calls: Record<string, SystemCall> = {
    // C calls some functions with more arguments than they take, which only JavaScript allows.
    // The table holds Python's own functions and these imports, and nothing is ever added to it.
    _PyEM_TrampolineCall_JS(index: number, a: number, b: number, c: number) {
      let target = functions.get(index);
      if (!target) {
        target = (exports().__indirect_function_table as WebAssembly.Table).get(index);
        if (!target) throw new Refused();
        functions.set(index, target);
      }
      return target(a, b, c);
    },
    emscripten_resize_heap(wanted: number) {
      const size = wanted >>> 0;
      if (size > megabytes * 2 ** 20) return 0;
      const rounded = Math.ceil(size / GROWTH) * GROWTH;
      memory().grow(Math.max(0, rounded - memory().buffer.byteLength) / PAGE);
      return 1;
    },
    emscripten_get_heap_max: () => megabytes * 2 ** 20,

    environ_sizes_get(count: number, size: number) {
      put(count, ENVIRONMENT.length);
      put(
        size,
        ENVIRONMENT.reduce((sum, setting) => sum + setting.length, 0),
      );
      return 0;
    },
    environ_get(list: number, address: number) {
      for (const [index, setting] of ENVIRONMENT.entries()) {
        put(list + 4 * index, address);
        bytesAt(address, setting.length).set(setting);
        address += setting.length;
      }
      return 0;
    },

    __syscall_getcwd(address: number) {
      bytesAt(address, 2).set(new TextEncoder().encode('/\0'));
      return 2;
    },
    __syscall_stat64(path: number, address: number) {
      const content = fileAt(path);
      return content ? stat(address, content.length) : -ERRNO.noFile;
    },
    __syscall_fstat64: (file: number, address: number) =>
      stat(address, files.get(file)?.content.length ?? 0),
    __syscall_openat(_folder: number, path: number, flags: number) {
      if (flags & WRITE_FLAGS) return -ERRNO.notPermitted;
      if (files.size === MAX_OPEN_FILES) return -ERRNO.tooManyFiles;
      const content = fileAt(path);
      if (!content) return -ERRNO.noFile;
      let file = FIRST_FILE;
      while (files.has(file)) file++;
      files.set(file, { content, at: 0 });
      return file;
    },
    fd_close: (file: number) => (files.delete(file) ? 0 : ERRNO.badFile),
    fd_seek(file: number, offset: bigint, from: number, report: number) {
      const open = files.get(file) ?? { content: [], at: 0 };
      open.at = Math.max(0, Number(offset) + ([0, open.at, open.content.length][from] ?? 0));
      view().setBigUint64(report, BigInt(open.at), true);
      return 0;
    },
    fd_read(file: number, ...rest: number[]) {
      const open = files.get(file);
      return transfer(rest, (bytes) => {
        if (!open) return 0;
        const part = open.content.subarray(open.at, open.at + bytes.length);
        bytes.set(part);
        open.at += part.length;
        return part.length;
      });
    },
    fd_write: (stream: number, ...rest: number[]) =>
      transfer(rest, (bytes) => {
        // The view is emptied if the host calls Python again and the memory grows.
        const { length } = bytes;
        surroundings.write(stream, bytes);
        return length;
      }),

    random_get(address: number, length: number) {
      const bytes = bytesAt(address, length);
      for (let at = 0; at < length; at++) {
        chance = (Math.imul(chance, 1_664_525) + 1_013_904_223) | 0;
        bytes[at] = chance >>> 24;
      }
      return 0;
    },
    clock_time_get: (_clock: number, _step: bigint, address: number) => writeClock(address, 0n),
    clock_res_get: (_clock: number, address: number) => writeClock(address, 1n),
    emscripten_date_now: nothing,
    emscripten_get_now: nothing,
    _gmtime_js: (seconds: bigint, address: number) => writeTime(view(), address, seconds),
    _localtime_js: (seconds: bigint, address: number) => writeTime(view(), address, seconds),
    _mktime_js: (address: number) => readTime(view(), address),
    _timegm_js: (address: number) => readTime(view(), address),

    // Python asks for these as it starts, and is content with no answer.
    __hiwire_deduplicate_new: nothing,
    __syscall_fcntl64: nothing,
    _emscripten_get_progname: nothing,
    _maybe_poll_async: () => null,
    _Py_emscripten_runtime: nothing,
    _try_fcntl64: nothing,
    _tzset_js: nothing,
  };

  /** A system call fails as Python expects one to. Anything else ends the job. */
  function refusal({ module, name }: WebAssembly.ModuleImportDescriptor): SystemCall {
    if (name.startsWith('__syscall_')) return () => -ERRNO.notPermitted;
    if (module.startsWith('wasi') && name.startsWith('fd_')) return () => ERRNO.notPermitted;
    return () => {
      throw new Refused(name);
    };
  }

  return {
    importsFor(module) {
      const imports: WebAssembly.Imports = {};
      for (const wanted of WebAssembly.Module.imports(module)) {
        // The globals are where Pyodide would put pointers to WebGL and the console. They stay null.
        (imports[wanted.module] ??= {})[wanted.name] =
          wanted.kind === 'global'
            ? new WebAssembly.Global({ value: 'i32', mutable: true }, 0)
            : (calls[wanted.name] ?? refusal(wanted));
      }
      return imports;
    },
    reset(next) {
      surroundings = next;
      chance = 0;
      files.clear();
    },
    save: () => ({ chance, files: [...files].map(([file, open]) => [file, { ...open }]) }),
    restore(state) {
      chance = state.chance;
      files.clear();
      for (const [file, open] of state.files) files.set(file, { ...open });
    },
  };
}
