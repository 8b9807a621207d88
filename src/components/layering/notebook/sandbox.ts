export const documentKind = 'layering-sandbox';
