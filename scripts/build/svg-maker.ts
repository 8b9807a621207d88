import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';
import { generateModules } from './generated-modules.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ENTRY = 'src/components/notebook/outputs/svg-maker/index.ts';
const SHARED_STYLES = ['src/styles/tokens.css', 'src/styles/drawing.css'];
const OTHER_SOURCES = [
  ...SHARED_STYLES,
  'src/components/*/notebook/*.*',
  'scripts/build/{svg-maker,style-rules}.ts',
  'package-lock.json',
];
const CACHE = join(ROOT, '.cache/svg-maker.mjs');
const MODULE = 'virtual:svg-maker';

const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');

/** Compiles components as for a server, and gathers their styles instead of bundling them. */
async function serverSvelte(styles: Map<string, string>): Promise<Plugin> {
  const { compile, compileModule } = await import('svelte/compiler');
  const NOTHING = '\0nothing';
  return {
    name: 'server-svelte',
    resolveId: {
      order: 'pre',
      async handler(id, importer) {
        // Svelte asks for Node's modules only to render asynchronously, which this never does.
        if (id.startsWith('node:')) return NOTHING;
        const sheet = id.endsWith('.css') && (await this.resolve(id, importer));
        if (sheet) styles.set(sheet.id, readFileSync(sheet.id, 'utf8'));
        return sheet ? NOTHING : null;
      },
    },
    load: (id) => (id === NOTHING ? 'export {};' : null),
    transform(source, filename) {
      const options = { filename, generate: 'server', rootDir: ROOT } as const;
      if (filename.endsWith('.svelte.ts')) return compileModule(source, options).js.code;
      if (!filename.endsWith('.svelte')) return null;
      const { js, css } = compile(source, { ...options, runes: true });
      styles.set(filename, css?.code ?? '');
      return js.code;
    },
  };
}

async function bundle(): Promise<{ code: string; sources: string[] }> {
  const [{ build }, { styleRules }] = await Promise.all([
    import('vite'),
    import('./style-rules.ts'),
  ]);
  const styles = new Map<string, string>();
  const { output } = (await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    publicDir: false,
    plugins: [await serverSvelte(styles)],
    resolve: { alias: { $lib: join(ROOT, 'src/lib'), $components: join(ROOT, 'src/components') } },
    define: { 'import.meta.env.BASE_URL': '"/"' },
    ssr: { noExternal: true, resolve: { conditions: ['production'] } },
    build: {
      ssr: ENTRY,
      write: false,
      minify: true,
      target: 'es2022',
      rolldownOptions: { platform: 'neutral', output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  const own = [...styles.keys()].sort().map((file) => styles.get(file));
  const rules = styleRules([...SHARED_STYLES.map(read), ...own].join('\n'));
  const sources = [...output[0].moduleIds, ...styles.keys()]
    .map((id) => relative(ROOT, id))
    .filter((path) => path.startsWith('src') && !path.includes('\0'));
  return { code: `const STYLE_RULES = ${JSON.stringify(rules)};\n${output[0].code}`, sources };
}

function fingerprint(sources: readonly string[]): string {
  const hash = createHash('sha256');
  for (const path of [...sources, ...globSync(OTHER_SOURCES, { cwd: ROOT }).sort()]) {
    hash.update(path).update(existsSync(join(ROOT, path)) ? read(path) : '');
  }
  return hash.digest('hex');
}

/** The first line of the cached module lists its sources, and their fingerprint. */
function isUpToDate(): boolean {
  if (!existsSync(CACHE)) return false;
  const [made, ...sources] = readFileSync(CACHE, 'utf8').split('\n', 1)[0].split('\t').slice(1);
  return made === fingerprint(sources);
}

/** The path of one module with no imports, which exports `svgOf`. */
export async function buildSvgMaker(): Promise<string> {
  generateModules();
  if (isUpToDate()) return CACHE;
  const { code, sources } = await bundle();
  const draft = `${CACHE}.${process.pid}`;
  mkdirSync(dirname(CACHE), { recursive: true });
  writeFileSync(draft, `${['//', fingerprint(sources), ...sources].join('\t')}\n${code}`);
  renameSync(draft, CACHE);
  return CACHE;
}

/** Lets a page import the same module that the command uses. */
export function svgMaker(): Plugin {
  return {
    name: 'svg-maker',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: async (id) => (id === `\0${MODULE}` ? readFileSync(await buildSvgMaker(), 'utf8') : null),
  };
}
