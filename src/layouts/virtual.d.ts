declare module 'virtual:first-script' {
  const code: string;
  export default code;
}
