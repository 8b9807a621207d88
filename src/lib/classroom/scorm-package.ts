import { strToU8, zipSync } from 'fflate';
import { escapeMarkup } from '../escape-markup.ts';
import type { Assignment } from './model.ts';

function manifest({ id, title }: Assignment): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="solvable-${id}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeMarkup(title)}</title>
      <item identifier="assignment" identifierref="launcher" isvisible="true">
        <title>${escapeMarkup(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="launcher" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="launcher.js"/>
    </resource>
  </resources>
</manifest>
`;
}

function page({ title }: Assignment, link: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<style>
  body { display: flex; flex-direction: column; height: 100vh; margin: 0; font-family: sans-serif; }
  p { margin: 0; padding: 0.6em 0.9em; background: #fdf0cf; color: #3b2e10; }
  p:empty { display: none; }
  iframe { flex: 1; border: 0; }
</style>
<body data-link="${escapeMarkup(link)}">
<p role="status"></p>
<script src="launcher.js"></script>
</body>
</html>
`;
}

/** A SCORM 1.2 zip whose launcher frames the assignment at `link`. */
export function scormPackage(
  assignment: Assignment,
  link: string,
  launcher: string,
): Uint8Array<ArrayBuffer> {
  return zipSync({
    'imsmanifest.xml': strToU8(manifest(assignment)),
    'index.html': strToU8(page(assignment, link)),
    'launcher.js': strToU8(launcher),
  }) as Uint8Array<ArrayBuffer>;
}
