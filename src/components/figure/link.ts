/** A link is someone else's work. A reset is the reader's own change. */
export type Source = 'link' | 'reset';

/** What a figure puts in a link, as plain JSON. */
export interface Linkable {
  save(): unknown;
  /** Throws `InputError` for bad data. */
  restore(state: unknown, source: Source): void;
  /** The part of the state that the reader made, without the step or mode that it is seen in. */
  content?(): unknown;
  /** False while what is on show cannot go in a link, as with a photo. */
  canShare?(): boolean;
}

/** The part of the address that is meant for this figure: `#<id>=<token>`. */
export function tokenFor(id: string): string | undefined {
  return location.hash.startsWith(`#${id}=`) ? location.hash.slice(id.length + 2) : undefined;
}

export function dropTokenFor(id: string): void {
  if (tokenFor(id) !== undefined) history.replaceState(history.state, '', `#${id}`);
}
