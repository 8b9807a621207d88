// What the package offers from this chapter, once src/lib/index.ts exports this file.
export { highest } from './algorithms/running-best.ts';
