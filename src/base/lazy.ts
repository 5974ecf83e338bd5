import { createRequire } from 'node:module';
import { builtFile } from './installation.ts';

/** Puts off making something until it is first needed. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Loads a CommonJS package or addon on first use: most hook calls need none of them, and scans cannot await. */
export function lazyRequire<Exports>(specifier: string): () => Exports {
  return once(() => createRequire(import.meta.filename)(specifier) as Exports);
}

/** Like `lazyRequire`, for a library or the part of one that scripts/libraries.ts has bundled alone. */
export function lazyLibrary<Exports>(name: string): () => Exports {
  return lazyRequire(builtFile(`lib/${name}.js`));
}

/** Memoises the last call only, for a function that every finding in a file calls with the same input. */
export function rememberLast<Input, Answer>(ask: (input: Input) => Answer): (input: Input) => Answer {
  let last: { readonly input: Input; readonly answer: Answer } | undefined;
  return (input) => {
    if (!last || last.input !== input) last = { input, answer: ask(input) };
    return last.answer;
  };
}
