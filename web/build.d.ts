// What tools/web/site.mjs supplies.

declare const TESSERA_VERSION: string;

declare module '*.html' {
  const markup: string;
  export default markup;
}

declare module '#loader/*' {
  const start: (options: object) => Promise<import('./bridge/heap').Runtime>;
  export default start;
}
