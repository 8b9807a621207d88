import { balloons } from '../drawing/art/balloons.ts';
import { pictureFile } from '../drawing/picture/picture.svelte.ts';

/** The files that this chapter's drawings refer to. A saved picture holds a copy of each. */
export const svgFiles = { [pictureFile('balloons')]: balloons };
