/** What an output calls the view in a file: `cutting/notebook/LevelDrawing.svelte` is `cutting/level`. */
export function storedName(path: string): string {
  const [, chapter, name] =
    /(?:([\w-]+)\/notebook\/)?(\w+)(?:Drawing|Follower)\.svelte$/.exec(path) ?? [];
  const words = name.replace(/\B[A-Z]/g, '-$&').toLowerCase();
  return chapter ? `${chapter}/${words}` : words;
}
