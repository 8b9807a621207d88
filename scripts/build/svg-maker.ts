import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';
import { generateModules } from './generated-modules.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ENTRY = 'src/components/notebook/outputs/svg-maker/index.ts';
const SHARED_STYLES = ['src/styles/tokens.css', 'src/styles/drawing.css'];
const SOURCES = ['src/{components,lib,styles}/**/*.*', 'scripts/build/s*.ts', 'package-lock.json'];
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

async function bundle(): Promise<string> {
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
  return `const STYLE_RULES = ${JSON.stringify(rules)};\n${output[0].code}`;
}

/**
 * The path of one module with no imports, which exports `svgOf`. It is made again only when a
 * source has changed.
 */
export async function buildSvgMaker(): Promise<string> {
  generateModules();
  const hash = createHash('sha256');
  for (const path of globSync(SOURCES, { cwd: ROOT }).sort()) hash.update(path).update(read(path));
  const stamp = `// ${hash.digest('hex')}\n`;
  if (existsSync(CACHE) && readFileSync(CACHE, 'utf8').startsWith(stamp)) return CACHE;
  const draft = `${CACHE}.${process.pid}`;
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  writeFileSync(draft, stamp + (await bundle()));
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
