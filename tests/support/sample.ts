/**
 * For a test that tries one shared part on many figures, exercises or pages: every `step`th of
 * them, from the first. `npm test -- thorough` tries them all.
 */
export const sample = (items, step) =>
  process.env.THOROUGH ? items : items.filter((_, at) => at % step === 0);
