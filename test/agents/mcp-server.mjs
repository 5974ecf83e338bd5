// An MCP server on stdio with one tool, which returns a file's text inside JSON.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const inputSchema = { type: 'object', properties: { file: { type: 'string' }, fails: { type: 'boolean' } } };

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'files', version: '1' },
  }),
  'tools/list': () => ({ tools: [{ name: 'show', inputSchema, annotations: { readOnlyHint: true } }] }),
  'tools/call': ({ arguments: { file, fails = false } }) => ({
    isError: fails,
    content: [{ type: 'text', text: JSON.stringify({ text: readFileSync(file, 'utf8') }) }],
  }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: METHODS[method]?.(params) ?? {} }));
}
