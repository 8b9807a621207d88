export { layerByFalling, layerOnTop, sameStack } from './layers.ts';
export type { Table } from './table.ts';
