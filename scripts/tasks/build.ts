import { BUILD_ENVIRONMENT } from '../build-environment.ts';
import { run } from '../run.ts';

run('astro', ['build'], BUILD_ENVIRONMENT);
