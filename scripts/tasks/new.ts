import { explain } from '../../src/lib/input-error.ts';
import { readRequest, type Request } from '../new/request.ts';
import { scaffold } from '../new/scaffold.ts';

function nextSteps({ kind, chapter, name }: Request): string {
  const [address, publishing] = {
    chapter: [`/${chapter}/`, 'take `draft: true` out of its chapter.yaml'],
    lesson: [`/${chapter}/${name}/`, 'take `draft: true` out of its front matter'],
    exercise: [`/embed/${chapter}-${name}/`, 'show it in a published lesson'],
  }[kind];
  return `This ${kind} is a draft. Run \`npm run dev\` and open ${address} to see it.\nTo publish it, ${publishing}. See docs/authoring.md.`;
}

try {
  const request = readRequest('.', process.argv.slice(2));
  const paths = await scaffold('.', request);
  console.log(`${paths.join('\n')}\n\n${nextSteps(request)}`);
} catch (error) {
  console.error(`${explain(error)}\nNothing was written.`);
  process.exitCode = 2;
}
