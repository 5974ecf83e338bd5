import { type Payload, recordOf } from '../payload.ts';
import { entriesSince } from '../transcript-tail.ts';

/** What follows a notification when Copilot calls `read_bash` by itself. A call that hooks see has their entries too. */
const OWN_CALL = /^(?:assistant\.message|tool\.execution_(?:start|complete))$/;

/** The output of this turn's background commands. Copilot sends it with no hook, so only the transcript shows it. */
export async function backgroundOutput({ transcriptPath }: Payload): Promise<unknown[]> {
  const output: unknown[] = [];
  let isOwnCall = false;
  for (const { type, data } of await entriesSince(transcriptPath, (entry) => entry.type === 'user.message')) {
    isOwnCall = type === 'system.notification' || (isOwnCall && OWN_CALL.test(String(type)));
    if (isOwnCall && type === 'tool.execution_complete') output.push(recordOf(recordOf(data).result).content);
  }
  return output;
}
