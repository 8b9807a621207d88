/** The entries of the record that each file exports as `name`. `files` maps a path to its module. */
export function collect<T>(files: Readonly<Record<string, object>>, name: string): Map<string, T> {
  const found = new Map<string, T>();
  for (const [path, module] of Object.entries(files)) {
    const entries = (module as Record<string, Record<string, T> | undefined>)[name] ?? {};
    for (const [key, entry] of Object.entries(entries)) {
      if (found.has(key)) throw new Error(`${path} repeats the name ${key}.`);
      found.set(key, entry);
    }
  }
  return found;
}
