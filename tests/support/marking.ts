import { markUploads } from '../../src/lib/classroom/book/mark-uploads.ts';
import { markingWith } from '../../src/lib/classroom/mark.ts';

/** Marks files, given by name, as `solvable mark` does. `reports` are those of its progress. */
export async function markFiles(assignment, files, run) {
  const uploads = Object.entries(files).map(([name, content]) => ({
    name,
    bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content,
  }));
  const reports = [];
  const mark = markingWith(run, (report) => reports.push(report));
  const { rows, problems } = await markUploads(assignment, uploads, mark);
  return { students: rows.flatMap(({ student }) => student ?? []), problems, reports };
}
