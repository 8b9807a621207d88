const { globSync } = require('node:fs');
const { basename, dirname } = require('node:path');

const chapters = globSync('src/content/*/chapter.yaml').map((file) => basename(dirname(file)));
const inChapter = `^src/(?:lib|components)/(${chapters.join('|')})/`;

module.exports = {
  forbidden: [
    {
      name: 'no-cycles',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    {
      name: 'lib-stands-alone',
      from: { path: '^src/lib/' },
      to: { path: '^src/(?!lib/)|node_modules/(svelte|astro)/' },
    },
    { name: 'lib-knows-no-node', from: { path: '^src/lib/' }, to: { dependencyTypes: ['core'] } },
    {
      name: 'components-know-no-pages',
      from: { path: '^src/components/' },
      // The course's two lists are data, which the build reads as it reads a collection.
      to: { path: '^src/(content|pages|layouts|cli)/', pathNot: '^src/content/[^/]+\\.yaml$' },
    },
    {
      name: 'chapters-are-independent',
      from: { path: inChapter },
      to: { path: inChapter, pathNot: '^src/(?:lib|components)/$1/' },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
