export { orderOf } from './algorithms/fast/order-of.ts';
export { layerByFalling, layerOnTop, sameStack } from './algorithms/layers.ts';
export type { Table } from './table.ts';
