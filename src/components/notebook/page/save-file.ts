import type { Notebook } from '$lib/notebook/notebook.ts';
import { writeNotebook } from '$lib/notebook/ipynb/write.ts';
import { download } from '../../browser/files.ts';

export async function saveFile(notebook: Notebook, name: string): Promise<void> {
  // Without a connection the file is still saved, and its drawings show only in Solvable.
  const drawing = await import('../outputs/svg.ts').catch(() => undefined);
  const text = await writeNotebook(notebook, { svgOf: drawing?.svgOf });
  download(`${name}.ipynb`, text, 'application/x-ipynb+json');
}
