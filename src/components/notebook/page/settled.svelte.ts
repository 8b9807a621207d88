/**
 * Like `$derived`, for a value that is worked out on every key and seldom changes. Svelte visits
 * all that depends on a derived value even when it is the same, which here is every line of code.
 */
export function settled<Value>(read: () => Value): { readonly current: Value } {
  const value = $state({ current: read() });
  $effect.pre(() => void (value.current = read()));
  return value;
}
