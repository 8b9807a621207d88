import type { Notebook } from '$lib/notebook/notebook.ts';
import { writeNotebook } from '$lib/notebook/ipynb/write.ts';
import { unlessHeldUp } from '../../../loading/load.ts';
import { download } from '../../browser/files.ts';

export async function saveFile(notebook: Notebook, name: string): Promise<void> {
  // Without a connection the file is still saved, and its drawings show only in Solvable.
  const drawn = import('../outputs/svg.ts').then(({ svgOf }) => writeNotebook(notebook, { svgOf }));
  const text = (await unlessHeldUp(drawn)) ?? (await writeNotebook(notebook, {}));
  download(`${name}.ipynb`, text, 'application/x-ipynb+json');
}
