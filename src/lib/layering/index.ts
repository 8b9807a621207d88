export { layerByFalling, layerOnTop, sameStack } from './algorithms/layers.ts';
export type { Table } from './table.ts';
