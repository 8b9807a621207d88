/**
 * For a test that tries one shared part on many figures, exercises or pages: every `step`th of
 * them. Sweeps that start `from` different places cover more between them.
 * `npm test -- thorough` tries them all.
 */
export const sample = (items, step, from = 0) =>
  process.env.THOROUGH ? items : items.filter((_, at) => at % step === from % step);
