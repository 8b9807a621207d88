export const documentKind = 'cutting-sandbox';
