import { printable } from '../../base/terminal.ts';
import { localTime } from '../text.ts';

/** Markup that we wrote. Anything else that goes into a page is text. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'number') return content.toLocaleString('en', { maximumFractionDigits: 2 });
  if (Array.isArray(content)) return content.map(render).join('');
  return printable(String(content ?? '')).replace(/[&<>"']/g, (special) => `&#${special.charCodeAt(0)};`);
}

export function html(strings: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...contents.map(render)));
}

/** A number with its noun, such as "3 machines". */
export function counted(count: number, noun: string): Markup {
  return html`${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function timeToMinute(time: string): Markup {
  return html`<time>${localTime(time).slice(0, 16)}</time>`;
}

/** A table cell with a quieter second line. */
export function twoLines(first: Content, second: Content): Markup {
  return html`${first}<small>${second}</small>`;
}

/** A table whose columns of numbers are aligned to the right. */
export function table(headings: readonly string[], rows: readonly (readonly Content[])[], ifEmpty: string): Markup {
  if (rows.length === 0) return html`<p class="quiet">${ifEmpty}</p>`;
  const kinds = headings.map((_, column) => (typeof rows[0]?.[column] === 'number' ? 'number' : 'text'));
  const head = headings.map((heading, column) => html`<th class="${kinds[column] ?? ''}">${heading}</th>`);
  const body = rows.map(
    (row) => html`<tr>${row.map((cell, column) => html`<td class="${kinds[column] ?? ''}">${cell}</td>`)}</tr>`,
  );
  return html`<div class="scrolls"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}
