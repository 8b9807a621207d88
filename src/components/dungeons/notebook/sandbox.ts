export const documentKind = 'dungeons-editor';
