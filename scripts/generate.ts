import { generateModules } from './build/generated-modules.ts';

generateModules();
