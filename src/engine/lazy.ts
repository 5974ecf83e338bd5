import { createRequire } from 'node:module';

/** Loads a CommonJS package or addon on first use: most hook calls need none of them, and scans cannot await. */
export function lazyRequire<Exports>(specifier: string): () => Exports {
  let exports: Exports | undefined;
  return () => (exports ??= createRequire(import.meta.url)(specifier) as Exports);
}
