export * from './cutting/index.ts';
export * from './dungeons/index.ts';
export { InputError } from './input-error.ts';
export * from './layering/index.ts';
export * from './tiles/index.ts';
