import { Option } from 'commander';

/** `--format`, which is `text` by default and may be one of `others`. */
export function formatOption(...others: readonly string[]): Option {
  return new Option('--format <format>', 'how to print it').choices(['text', ...others]).default('text');
}
