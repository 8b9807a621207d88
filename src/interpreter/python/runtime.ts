import { unzipSync, zipSync } from 'fflate';
import { addMeter } from '../meter.ts';
import answers from './harness/generated/answers.py.ts';
import boot from './harness/generated/boot.py.ts';
import commands from './harness/generated/commands.py.ts';
import errors from './harness/generated/errors.py.ts';
import heap from './harness/generated/heap.py.ts';
import init from './harness/generated/__init__.py.ts';
import inputs from './harness/generated/inputs.py.ts';
import lines from './harness/generated/lines.py.ts';
import questions from './harness/generated/questions.py.ts';
import tracer from './harness/generated/tracer.py.ts';
import { Machine, type Snapshot } from './machine.ts';
import { MEMORY_MEGABYTES, type Surroundings } from './system.ts';

/** The two files of Pyodide's that are used: CPython, and the source of its standard library. */
export interface PythonFiles {
  readonly wasm: Uint8Array;
  readonly library: Uint8Array;
}

/** Gives a Python in which nothing has run. It lasts until the next is asked for. */
export type FreshPython = (write: Surroundings['write']) => Machine;

/** How one use of Python differs from an exercise's. */
export interface Flavour {
  readonly megabytes: number;
  /** More of the harness, by path. */
  readonly modules: Readonly<Record<string, string>>;
  /** Runs after `harness/boot.py`. */
  readonly script: string;
}

export interface LoadedPython {
  readonly module: WebAssembly.Module;
  readonly snapshot: Snapshot;
  /** The one that was started, which may be used again. */
  readonly machine: Machine;
  readonly readFile: Surroundings['readFile'];
}

const FOR_EXERCISES: Flavour = { megabytes: MEMORY_MEGABYTES, modules: {}, script: '' };
/** All of it is set again before each job, so less is quicker. */
const FIRST_MEGABYTES = 16;
const HARNESS = {
  __init__: init,
  answers,
  commands,
  errors,
  heap,
  inputs,
  lines,
  questions,
  tracer,
};
/** Pyodide's bridge to JavaScript, which has nothing to reach here. */
const LEFT_OUT = /^_?pyodide\/|\/$/;
/** Python needs these before the importer of `harness/boot.py` is there. */
const FIRST_MODULES = ['__init__', 'aliases', 'utf_8'].map((name) => `encodings/${name}.py`);
const FIRST_MODULES_PATH = '/lib/python314.zip';

const ignore = (): void => undefined;

function cached<T>(make: (key: string) => T | undefined): (key: string) => T | undefined {
  const made = new Map<string, T>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    if (value) made.set(key, value);
    return value;
  };
}

function openLibrary(
  zip: Uint8Array,
  modules: Flavour['modules'],
): (path: string) => Uint8Array | undefined {
  const paths = new Set<string>();
  unzipSync(zip, { filter: ({ name }) => !LEFT_OUT.test(name) && !paths.add(name) });
  const harness = new Map(
    Object.entries({ ...HARNESS, ...modules }).map(([name, text]) => [`harness/${name}.py`, text]),
  );
  return cached((path) => {
    if (harness.has(path)) return new TextEncoder().encode(harness.get(path));
    if (paths.has(path)) return unzipSync(zip, { filter: ({ name }) => name === path })[path];
  });
}

export async function loadPython(
  { wasm, library }: PythonFiles,
  { megabytes, modules, script }: Flavour,
): Promise<LoadedPython> {
  const module = await WebAssembly.compile(addMeter(wasm, [FIRST_MEGABYTES, megabytes]));
  const sourceOf = openLibrary(library, modules);
  const firstModules = zipSync(
    Object.fromEntries(FIRST_MODULES.map((path) => [path, sourceOf(path) as Uint8Array])),
    { level: 0, mtime: new Date(2000, 0, 1, 12) },
  );
  const under = (folder: string, path: string, read: typeof sourceOf): Uint8Array | undefined =>
    path.startsWith(folder) ? read(path.slice(folder.length)) : undefined;

  const machine = new Machine(module, megabytes);
  const snapshot = machine.boot(boot + script, {
    readFile: (path) =>
      path === FIRST_MODULES_PATH ? firstModules : under('/source/', path, sourceOf),
    write: (_, bytes) => console.error(new TextDecoder().decode(bytes)),
  });

  // Compiling a module can take a second, so it is done once, in a second Python where no program
  // runs. A job sees the same bytes, and takes the same steps, whether or not it was the first.
  let compiler: Machine | undefined;
  const bytecodeOf = cached((path) => {
    const source = sourceOf(path);
    if (!source) return undefined;
    if (!compiler || compiler.hasGrown) compiler = new Machine(module);
    compiler.restore(snapshot, { readFile: () => undefined, write: ignore });
    return compiler.call('compile', JSON.stringify([path, new TextDecoder().decode(source)]));
  });

  return { module, snapshot, machine, readFile: (path) => under('/compiled/', path, bytecodeOf) };
}

/** Starts Python once. Every job then begins from a copy of its memory. */
export async function startPython(files: PythonFiles): Promise<FreshPython> {
  const { module, snapshot, readFile, machine: first } = await loadPython(files, FOR_EXERCISES);
  let machine = first;
  return (write) => {
    if (machine.hasGrown) machine = new Machine(module);
    machine.restore(snapshot, { readFile, write });
    return machine;
  };
}
