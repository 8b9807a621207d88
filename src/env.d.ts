declare module '*.pseudo' {
  const listing: import('./lib/trace.ts').Listing;
  export default listing;
}
