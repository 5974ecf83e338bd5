import { stringifyJson } from '../json.ts';
import { isRecord, optionalText, recordOf } from '../payload.ts';

/** A block as text. Cursor would turn any other into JSON text itself, which for an image is pages of base64. */
function textBlock(block: unknown): unknown {
  const { type, data, resource } = recordOf(block);
  if (type === 'text') return block;
  const isMedia = (data ?? recordOf(resource).blob) !== undefined || type === 'image';
  const text = isMedia
    ? `[Sluice left out this ${type ?? 'media'} block, as Cursor cannot keep it in a masked result.]`
    : stringifyJson(block);
  return { type: 'text', text };
}

/** A masked MCP result as Cursor takes it: a string or text blocks. Cursor reads a missing `isError` as success. */
export function mcpOutput(output: unknown): unknown {
  if (typeof output === 'string') return output;
  if (isRecord(output) && Array.isArray(output.content)) return { ...output, content: output.content.map(textBlock) };
  const error = optionalText(recordOf(output).error);
  return error ? { content: [{ type: 'text', text: error }], isError: true } : stringifyJson(output);
}
