import { fail } from '../../src/cli/output.ts';
import { serve } from '../../src/cli/serve.ts';
import { buildServedSite } from '../build-served-site.ts';

buildServedSite();
process.exitCode = await serve(process.argv.slice(2)).catch(fail);
