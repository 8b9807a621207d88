import { staticSite } from '../src/cli/static-site.ts';

// On loopback, compressing only costs time.
const site = staticSite(process.env.OUT_DIR || 'dist', process.env.BASE || '/', {
  compress: false,
});
site.listen(Number(process.argv[2]), '127.0.0.1');
