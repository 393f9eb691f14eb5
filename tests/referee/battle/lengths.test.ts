import { expect, test } from 'vitest';
import { inPlayersUnit, inSpokenUnit } from '../../../src/referee/battle/lengths';

test('sentences are given in inches when the players use them', () => {
  expect(inPlayersUnit('Red figure 2 moved 25 of 50.8 cm. Slide it 7 cm.', true)).toBe(
    'Red figure 2 moved 9.8 of 20 in. Slide it 2.8 in.',
  );
  expect(inPlayersUnit('It moved 7.5 of 7.5 cm.', true)).toBe('It moved 3 of 3 in.');
  expect(inPlayersUnit('Slide it 7 cm.', false)).toBe('Slide it 7 cm.');
});

test.each([
  ['Is the red figure 2 in the lava?', false, 'Is the red figure 2 in the lava?'],
  ['Is the red figure 2 in the lava?', true, 'Is the red figure 2 in the lava?'],
  ['It moved 20 of 30 cm. 1 cm left', false, 'It moved 20 of 30 centimetres. 1 centimetre left'],
  ['It moved 20 of 30 cm. 2.5 cm left', true, 'It moved 7.9 of 11.8 inches. 1 inch left'],
])('a voice spells out the units of lengths, and nothing else: %s', (text, inches, spoken) => {
  expect(inSpokenUnit(text, inches)).toBe(spoken);
});
