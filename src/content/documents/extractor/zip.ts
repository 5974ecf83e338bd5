import { type Context, type Input, memberLocation, unpackMember } from './input.ts';
import { listZip, type ZipMember } from './zip-archive.ts';

/** Reads a zip as the office file that it is, or else member by member. */
export async function readZip(input: Input, context: Context): Promise<void> {
  const members = await listZip(input, context.quota);
  const has = (pattern: RegExp): boolean => members.some(({ name, obstacle }) => !obstacle && pattern.test(name));
  const isOfficeOpenXml = has(/^\[Content_Types\]\.xml$/) && has(/^(?:word|xl|ppt)\//);
  const isOpenDocument = has(/^mimetype$/) && has(/^META-INF\/manifest\.xml$/);
  if (!isOfficeOpenXml && !isOpenDocument) return readMembers(members, { ...context, ignoresBinary: false });

  const { readOfficeFile } = await import('./office/office.ts');
  const rest = await readOfficeFile(members, isOpenDocument, context);
  await readMembers(rest, { ...context, ignoresBinary: true });
}

async function readMembers(members: readonly ZipMember[], context: Context): Promise<void> {
  for (const { name, size, chunks, obstacle } of members) {
    if (obstacle) context.output.gap(memberLocation(name, context), obstacle);
    else await unpackMember({ name, size, chunks }, context);
  }
}
