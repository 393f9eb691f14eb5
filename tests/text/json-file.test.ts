import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseJsonFile } from '../../src/text/json-file';
import { parseJson } from '../../src/text/json-syntax';
import { ENCODINGS, inUtf16 } from '../support/encodings';

const toy = z.strictObject({ heightCm: z.number('must be a number'), kind: z.enum(['builtIn', 'loose']) });
const schema = z.strictObject({
  name: z.string('must be text'),
  fair: z.boolean().optional(),
  toys: z.array(toy).optional(),
});
const read = (text) => parseJsonFile(Buffer.from(text), schema);

test('a file says the same in any encoding, line end, spacing and letter case', () => {
  const cases = fc.constantFrom(
    (word) => word,
    (word) => word.toUpperCase(),
    (word) => word.toLowerCase(),
  );
  const gaps = fc.constantFrom('', ' ', '\t', '\u00a0', '\n', '\r', '\r\n\r\n');
  const names = fc.oneof(fc.constantFrom('TRUE', 'Zoë\u00a0“🎲”', '"\\'), fc.string());
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(ENCODINGS)), cases, gaps, names, (encode, recase, gap, name) => {
      const [before, after] = [
        '{ "name" :',
        ', "fair" : true , "toys" : [ { "heightCm" : 2e1 , "kind" : "builtIn" } ] } ',
      ];
      const text = recase(before).replaceAll(' ', gap) + JSON.stringify(name) + recase(after).replaceAll(' ', gap);
      expect(parseJsonFile(encode(text), schema).value).toEqual({
        name,
        fair: true,
        toys: [{ heightCm: 20, kind: 'builtIn' }],
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['\ufeff \r\n', 'the file is empty'],
  [inUtf16('{}'), 'in UTF-16: save it as plain text, in UTF-8'],
  ['{\\rtf1\\ansi', 'not plain text'],
  ['PK\x03\x04\0\0', 'not plain text'],
  [Buffer.from('{\r\n"name": "Château"}', 'latin1'), 'a letter on line 2 is in an old encoding'],
  ['{\r\n\r\n  “name”: “Den”}', 'curly quotes where JSON needs straight ones (line 3, column 3)'],
  ['{"name”: "Den"}', 'curly quotes'],
  ["{'name': 1}", 'single quotes'],
  ['{\rname: 1}', '"name" needs double quotes round it (line 2, column 1)'],
  ['{"name": "Den",\n}', 'a comma too many (line 2'],
  ['{"name": "Den"\n"fair": true}', 'a comma is missing (line 2'],
  ['{"toys": [{"heightCm": 2,5}]}', 'a decimal needs a dot'],
  ['// mine\n{}', 'a comment'],
  ['{"name": "Den"', 'a closing } is missing'],
  ['{"name":', 'ends too soon'],
  ['{"name": "a"}\n{"name": "b"}', 'more follows its end (line 2'],
  ['{"name": "a",\n"name": "b"}', 'name is given twice: keep one (line 2)'],
  ['{"Name": "a",\n"NAME": "b"}', 'name is given twice: keep one (line 2)'],
  [
    '{"name": "a", "Toys": [\n{"Kind": "loose",\n"HEIGHTCM": "2"}]}',
    'toys[0].heightCm must be a number, with no quotes round it (line 3)',
  ],
  ['{\n"nmae": "a"}', 'the file has no field called "nmae" (line 2)'],
  ['{"name": "a", "\\u001b[2J\\n": 1}', 'no field called " [2J "'],
])('%j is refused by its cause', (text, fault) => {
  expect(read(text).fault).toContain(fault);
});

test('an accent saved apart from its letter is the same letter', () => {
  expect(read('{"name": "Zoe\u0308"}').value.name).toBe('Zo\u00eb');
});

test('deep nesting is refused, and does not overflow the stack', () => {
  expect(read('['.repeat(500_000)).fault).toContain('more than 64 deep');
});

const PIECES = [...'{}[]:,"\\ \n-+.0159eu/*', '"name"', '"toys"', '"__proto__"', 'true', 'null'];
const jumble = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 });
const damaged = fc
  .tuple(fc.json({ maxDepth: 3 }), fc.nat(40), fc.nat(2), jumble)
  .map(([text, at, cut, added]) => text.slice(0, at) + added.slice(0, 2) + text.slice(at + cut));

test('a text is JSON just when JSON.parse says so', () => {
  const isJson = (text) => {
    try {
      JSON.parse(text);
      return true;
    } catch {
      return false;
    }
  };
  fc.assert(
    fc.property(fc.oneof(jumble, damaged), (text) => parseJson(text).ok === isJson(text)),
    { seed: 2, numRuns: 5000 },
  );
});

test('any bytes give a value or a fault of one short line', () => {
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), damaged, fc.json()), (contents) => {
      const file = read(contents);
      return file.ok || /^\P{Cc}{10,200}$/u.test(file.fault);
    }),
    { seed: 3, numRuns: 3000 },
  );
});
