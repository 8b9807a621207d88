/** The step of a player that is loaded later, kept where its figure can put it in a link. */
export class Cursor {
  step: number;

  /** It goes back to the start whenever what `subject` reads changes. */
  constructor(subject: () => unknown) {
    this.step = $derived.by(() => {
      subject();
      return 0;
    });
  }
}
