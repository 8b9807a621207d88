import { staticSite } from '../src/cli/static-site.ts';

const site = staticSite(process.env.OUT_DIR || 'dist', process.env.BASE || '/');
site.listen(Number(process.argv[2]), '127.0.0.1');
