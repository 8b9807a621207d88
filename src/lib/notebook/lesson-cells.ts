import type { Output } from './outputs.ts';
import type { Section } from './sections.ts';

/** A lesson's cell as its author wrote it, with what it showed when the site was built. */
export interface BuiltCell extends Section {
  readonly outputs: readonly Output[];
}
