export { readNotebook } from './ipynb/read.ts';
export { writeNotebook } from './ipynb/write.ts';
