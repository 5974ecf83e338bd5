import { join } from 'node:path';
import { AGENTS_FOLDER } from './install-agents.ts';

/** The namespace is empty, so no port is taken. */
export const PORT = 8787;
const URL = `http://127.0.0.1:${PORT}`;

const installed = (path) => join(AGENTS_FOLDER, 'node_modules', path);
const event = (type, fields = {}) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;

const MCP_SERVER = { command: process.execPath, args: [join(import.meta.dirname, 'mcp-server.mjs')] };

/** For each agent: how to start it, and how its model's API says "call this tool", or with no step, "done". */
export const AGENTS = {
  'claude-code': {
    env: { ANTHROPIC_BASE_URL: URL, ANTHROPIC_API_KEY: 'dummy', CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
    files: () => ({}),
    command: (prompt, resumes, mcp) => [
      installed(`@anthropic-ai/claude-code-linux-${process.arch}/claude`),
      ...['-p', prompt, '--permission-mode', 'default', '--allowedTools', 'Bash,Read,Edit,Write,Grep,mcp__files'],
      ...(mcp ? ['--mcp-config', JSON.stringify({ mcpServers: { files: MCP_SERVER } })] : []),
      ...(resumes ? ['--continue'] : []),
    ],
    reply(step, id) {
      const usage = { input_tokens: 1, output_tokens: 1 };
      const [content_block, delta] = step
        ? [
            { type: 'tool_use', id: `toolu_${id}`, name: step.tool, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(step.input) },
          ]
        : [
            { type: 'text', text: '' },
            { type: 'text_delta', text: 'Done.' },
          ];
      return [
        event('message_start', {
          message: { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'scripted', content: [], usage },
        }),
        event('content_block_start', { index: 0, content_block }),
        event('content_block_delta', { index: 0, delta }),
        event('content_block_stop', { index: 0 }),
        event('message_delta', { delta: { stop_reason: step ? 'tool_use' : 'end_turn' }, usage }),
        event('message_stop'),
      ].join('');
    },
  },

  codex: {
    env: { SCRIPTED_KEY: 'dummy' },
    files: (mcp, model = 'gpt-5.5') => ({
      '.codex/config.toml': `
        model = "${model}"
        model_provider = "scripted"
        check_for_update_on_startup = false
        analytics.enabled = false
        features.plugins = false
        [model_providers.scripted]
        name = "scripted"
        base_url = "${URL}/v1"
        wire_api = "responses"
        env_key = "SCRIPTED_KEY"
        ${mcp ? `[mcp_servers.files]\ncommand = "${MCP_SERVER.command}"\nargs = ["${MCP_SERVER.args[0]}"]\nrequired = true` : ''}`,
    }),
    command: (prompt, resumes) => [
      ...[process.execPath, installed('@openai/codex/bin/codex.js'), 'exec', '--skip-git-repo-check'],
      ...['--dangerously-bypass-hook-trust', '-s', 'workspace-write', ...(resumes ? ['resume', '--last'] : []), prompt],
    ],
    reply(step, id) {
      const call = { call_id: `call_${id}`, name: step?.tool, namespace: step?.namespace };
      let item = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] };
      if (typeof step?.input === 'string') item = { type: 'custom_tool_call', ...call, input: step.input };
      else if (step) item = { type: 'function_call', ...call, arguments: JSON.stringify(step.input) };
      const response = { id: `resp_${id}` };
      return [
        event('response.created', { response }),
        event('response.output_item.done', { item }),
        event('response.completed', { response }),
      ].join('');
    },
  },

  gemini: {
    env: { GOOGLE_GEMINI_BASE_URL: URL, GEMINI_API_KEY: 'dummy', GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    files: (mcp) => ({
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        mcpServers: mcp ? { files: MCP_SERVER } : {},
      }),
    }),
    command: (prompt, resumes) => [
      ...[process.execPath, installed('.bin/gemini'), '-m', 'gemini-2.5-flash', '--approval-mode', 'yolo'],
      ...['-p', prompt, ...(resumes ? ['--resume', 'latest'] : [])],
    ],
    reply(step) {
      const part = step ? { functionCall: { name: step.tool, args: step.input } } : { text: 'Done.' };
      const candidates = [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }];
      return `data: ${JSON.stringify({ candidates })}\n\n`;
    },
  },
};
