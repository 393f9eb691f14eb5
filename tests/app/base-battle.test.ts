import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { PortraitsContext, TroopToken } from '../../src/app/base-battle/art/troop-token';
import { turnText } from '../../src/app/base-battle/words';
import { playing, position } from '../base-battle/support';

test('a troop wears its portrait, and the others keep their drawings', () => {
  const drawn = (owner: number, troop: number) =>
    renderToStaticMarkup(
      createElement(PortraitsContext, { value: [{ 7: 'teddy.png' }] }, createElement(TroopToken, { owner, troop })),
    );
  expect(drawn(0, 7)).toMatch(/<img src="teddy.png".*<b>7<\/b>/);
  for (const other of [drawn(1, 7), drawn(0, 6)]) expect(other).toContain('<svg');
});

test('a turn is told in order, with each deed under its own player', () => {
  const stacks = { c: 'r1 b1', d: 'r1', e: 'r1', f: 'r1' };
  const game = playing(
    position({ racks: ['6', '7'], stacks, bases: { a: { kind: 'recall' } } }),
    '6a',
    'use',
    'recall c',
  );
  expect(turnText(game.history[0], ['Blue', 'Red'])).toBe(
    'Blue placed a Courier, drew 1 troop, took back a Scout. Red won 2 medals.',
  );
});
