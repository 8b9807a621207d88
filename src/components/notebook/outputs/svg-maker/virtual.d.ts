declare module 'virtual:svg-maker' {
  export const svgOf: typeof import('./index.ts').svgOf;
}
