// The one reader of the JSON files that people write and change in a text editor.
import { z } from 'zod';
import { readFields } from './json-fields';
import { parseJson } from './json-syntax';
import { LINE_END, oneLine } from './words';

/** A fault is a clause that names the first thing wrong, and its line where it has one. */
export type JsonFile<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly fault: string };

export const faultyFile = (fault: string): JsonFile<never> => ({ ok: false, fault: oneLine(fault) });

function placeIn(text: string, offset: number): { readonly line: number; readonly column: number } {
  const lines = text.slice(0, offset).split(LINE_END);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

function textFault(text: string): string | null {
  if (!text.trim()) return 'the file is empty';
  if (text.startsWith('{\\rtf') || text.includes('\0'))
    return 'it is not plain text, or is in UTF-16: save it as plain text, in UTF-8';
  // The old code pages give one byte to different letters, and nothing in a file says which was meant.
  const unknown = text.indexOf('\ufffd');
  if (unknown < 0) return null;
  return `a letter on line ${placeIn(text, unknown).line} is in an old encoding, such as ANSI: save the file as UTF-8`;
}

export function parseJsonFile<Value>(bytes: Uint8Array, schema: z.ZodType<Value>): JsonFile<Value> {
  const text = new TextDecoder().decode(bytes);
  const unreadable = textFault(text);
  if (unreadable) return faultyFile(unreadable);
  const syntax = parseJson(text);
  if (!syntax.ok) {
    const { line, column } = placeIn(text, syntax.offset);
    return faultyFile(`it is not JSON, because ${syntax.cause} (line ${line}, column ${column})`);
  }
  const fields = readFields(syntax.tree, schema);
  if (fields.ok) return fields;
  const subject = z.core.toDotPath(fields.path) || 'the file';
  return faultyFile(`${subject} ${fields.complaint} (line ${placeIn(text, fields.offset).line})`);
}
