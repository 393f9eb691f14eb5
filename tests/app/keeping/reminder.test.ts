import { expect, test } from 'vitest';
import { reminderFor } from '../../../src/app/keeping/reminder';

const daysAgo = (days) => (days === undefined ? null : -days * 86_400_000);

test.each([
  ['nothing is saved', {}, false, null],
  ['the first work, in the same visit', { changed: 0 }, false, 'back-up'],
  ['a whole backup exists', { backedUp: 0 }, false, 'install'],
  ['work since today’s backup', { backedUp: 0.5, changed: 0 }, false, null],
  ['work since an older backup', { backedUp: 2, changed: 0 }, false, 'back-up'],
  ['it was dismissed today', { changed: 3, dismissed: 0.5 }, false, null],
  ['it was dismissed by a clock far ahead', { changed: 3, dismissed: -400 }, false, 'back-up'],
  ['installed and backed up', { backedUp: 30 }, true, null],
  ['installed, with a recent backup', { backedUp: 13, changed: 5 }, true, null],
  ['installed, with an old backup', { backedUp: 15, changed: 5 }, true, 'back-up'],
])('%s', (_, { backedUp, changed, dismissed }, isInstalled, expected) => {
  const history = { backedUpAt: daysAgo(backedUp), changedAt: daysAgo(changed), dismissedAt: daysAgo(dismissed) };
  expect(reminderFor(history, isInstalled, 0)).toBe(expected);
});
