import { ownStamp } from '../../offline/release.ts';

/** A path of the course, such as `/teach/`, under the base path that the site was built for. */
export function sitePath(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, '') + path;
}

/** For a file with no hash in its name, so that the page gets the one of its own release. */
export const dataPath = (path: string): string =>
  `${sitePath(path)}?release=${ownStamp()?.content ?? ''}`;

export function siteAddress(path: string): string {
  return new URL(sitePath(path), location.origin).href;
}
