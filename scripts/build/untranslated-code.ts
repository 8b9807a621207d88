import { defineHastPlugin } from 'satteri';

/** Tells a browser's translator to leave the code in a lesson's prose alone. */
export const untranslatedCode = defineHastPlugin({
  name: 'untranslated-code',
  element: {
    filter: ['code'],
    visit: (node, context) => context.setProperty(node, 'translate', 'no'),
  },
});
