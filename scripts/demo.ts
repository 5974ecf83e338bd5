import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import colours from 'picocolors';
import { expandExample, seededDraw } from '../src/engine/detectors/examples.ts';
import { ThrowawayUser } from './throwaway-user.ts';

interface Sample {
  readonly title: string;
  readonly event: string;
  readonly fields: object;
}

interface Reply {
  readonly user_message?: string;
  readonly followup_message?: string;
  readonly updated_mcp_tool_output?: { readonly content: readonly { readonly text: string }[] };
}

const draw = seededDraw('demo');
const invented = (template: string): string => expandExample(template, draw).text;

function samples(workspace: string): Sample[] {
  const file = (name: string, content: string): { file_path: string; content: string } => {
    writeFileSync(join(workspace, name), content);
    return { file_path: join(workspace, name), content };
  };
  const addedLine = invented('const stripe = new Stripe("sk_live_{{base62:32}}");');
  const edited = {
    file_path: file('pay.js', `${addedLine}\n`).file_path,
    edits: [{ old_string: '', new_string: addedLine }],
  };
  const row = invented('{"service":"deploy","token":"ghs_{{base62:36}}"}');
  const result = { tool_name: 'MCP:query', tool_output: JSON.stringify({ content: [{ type: 'text', text: row }] }) };
  return [
    { title: 'An ordinary prompt', event: 'beforeSubmitPrompt', fields: { prompt: 'Why does the login test fail?' } },
    {
      title: 'A prompt with a token',
      event: 'beforeSubmitPrompt',
      fields: { prompt: invented('Push it with ghp_{{base62:36}}') },
    },
    {
      title: 'A read of source',
      event: 'beforeReadFile',
      fields: file('db.js', 'connect({ password: process.env.DB_PASSWORD });\n'),
    },
    {
      title: 'A read of .env',
      event: 'beforeReadFile',
      fields: file('.env', invented('PORT=8080\nDB_PASSWORD={{base62:18}}\n')),
    },
    { title: 'An MCP result with a token', event: 'postToolUse', fields: result },
    { title: 'An edit that adds a key', event: 'afterFileEdit', fields: edited },
    { title: 'The end of that turn', event: 'stop', fields: { status: 'completed', loop_count: 0 } },
  ];
}

function outcomeOf({
  user_message,
  followup_message,
  updated_mcp_tool_output,
}: Reply): [label: string, detail?: string] {
  if (user_message) return [colours.red('deny  '), user_message];
  if (followup_message) return [colours.yellow('remind'), followup_message];
  if (updated_mcp_tool_output) return [colours.yellow('redact'), updated_mcp_tool_output.content[0]?.text ?? ''];
  return [colours.green('allow ')];
}

/** Sends what Cursor would send through the installed hook. Every secret here is invented. */
export function demonstrate(): void {
  using user = new ThrowawayUser();
  user.sluice('daemon', 'start');
  console.log("Sluice is installed into Cursor in a throwaway home. Times run from the hook's spawn to its verdict.\n");

  for (const { title, event, fields } of samples(user.workspace)) {
    const [command, input] = [user.command(event), user.payload(event, fields)];
    const began = performance.now();
    const reply = execSync(command, { input, env: user.env, encoding: 'utf8' });
    const milliseconds = (performance.now() - began).toFixed(1).padStart(5);
    const [label, detail] = outcomeOf(JSON.parse(reply));
    console.log(`${label} ${milliseconds} ms  ${title} ${colours.dim(`(${event})`)}`);
    if (detail) console.log(`${' '.repeat(17)}${colours.dim(detail)}`);
  }
  console.log(`\n$ sluice redact .env\n${user.sluice('redact', '.env')}\n$ sluice log\n${user.sluice('log')}`);
}
