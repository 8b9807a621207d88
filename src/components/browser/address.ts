/** A path of the course, such as `/teach/`, under the base path that the site was built for. */
export function sitePath(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, '') + path;
}

export function siteAddress(path: string): string {
  return new URL(sitePath(path), location.origin).href;
}
