import { sitePath } from '../../browser/address.ts';

/** `/course/cutting/` → `cutting/index`. */
export function lessonAt(pathname: string): string {
  const [chapter, name] = pathname.slice(sitePath('/').length).split('/');
  return `${chapter}/${name || 'index'}`;
}
