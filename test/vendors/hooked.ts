import { once } from 'node:events';
import { text as readText } from 'node:stream/consumers';
import { sandbox } from '../support/sandbox.ts';
import { DETECTORS } from './stand-ins.ts';

/** A user whose config names this vendor. Hooks run without blocking, as stand-ins answer from this process. */
export function hooksWith(vendor, config = {}) {
  const user = sandbox();
  user.configure(JSON.stringify({ budgetMs: 20_000, detectors: DETECTORS, vendors: vendor && [vendor], ...config }));

  /** Sends one of Cursor's payloads, and waits for the process to end. */
  async function hook(payload, env = {}) {
    const child = user.start(['hook'], { env });
    child.stdin.end(JSON.stringify({ cursor_version: '2.4.0', workspace_roots: [user.workspace], ...payload }));
    const [reply] = await Promise.all([readText(child.stdout), readText(child.stderr), once(child, 'close')]);
    return JSON.parse(reply);
  }

  return {
    user,
    hook,
    prompt: (prompt, env = {}) => hook({ hook_event_name: 'beforeSubmitPrompt', prompt, attachments: [] }, env),
    async toolResult(text) {
      const tool_output = JSON.stringify({ content: [{ type: 'text', text }] });
      const reply = await hook({
        hook_event_name: 'postToolUse',
        tool_name: 'MCP:lookup',
        tool_input: {},
        tool_output,
      });
      return reply.updated_mcp_tool_output?.content[0].text ?? text;
    },
  };
}
