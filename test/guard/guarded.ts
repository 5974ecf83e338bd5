import { onTestFinished } from 'vitest';
import { AuditReader } from '../../src/audit/reader.ts';
import { Guard } from '../../src/guard/guard.ts';
import { sandbox } from '../support/sandbox.ts';

/** A guard for a throwaway user. Its budget is one that a busy machine cannot use up, unless the config sets another. */
export function guarded(config = '', options = {}) {
  const box = sandbox();
  box.configure(config.includes('budgetMs') ? config : `budgetMs: 25000\n${config}`);
  const guard = new Guard(options);
  onTestFinished(() => guard.close());
  const caller = { env: box.env, workspaces: [box.workspace], host: 'cursor', event: 'beforeReadFile' };

  /** Takes a text, or parts. */
  const check = (content, more = {}, who = {}) => {
    const parts = typeof content === 'string' ? [{ text: content }] : content;
    return guard.check({ surface: 'file-read', remedy: 'redact', parts, ...more }, { ...caller, ...who });
  };

  async function records() {
    await guard.close();
    return new AuditReader(box.env).last(Infinity, () => true);
  }

  return { ...box, guard, check, records };
}
