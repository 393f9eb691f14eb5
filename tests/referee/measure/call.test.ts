import { describe, expect, it } from 'vitest';
import { callReach, callShot } from '../../../src/referee/measure/call';

const figure = { shooter: 'figure', micro: false };
const reading = (lengthCm, plusMinusCm, cure = 'step-left') => ({ lengthCm, plusMinusCm, cure });

describe('calling a shot', () => {
  it('is confident when the whole interval lies in one band', () => {
    expect(callShot(reading(34, 1), figure)).toMatchObject({
      band: 'long',
      step: 'even',
      confident: true,
      advice: null,
    });
  });

  it('gives both outcomes and the way to step when a limit is inside the interval', () => {
    const call = callShot(reading(25.4, 1), figure);
    expect(call).toMatchObject({ band: 'long', tooClose: true, confident: false, limitsCm: [25] });
    expect(call.outcomes.map((outcome) => outcome.band)).toEqual(['medium', 'long']);
    expect(call.advice).toContain('left');
  });

  it('U2: counts an interval that ends on a limit as inside it, and one that starts on it as too close', () => {
    expect(callShot(reading(24, 1), figure).tooClose).toBe(false);
    expect(callShot(reading(26, 1), figure).tooClose).toBe(true);
  });

  it('R6, R17, R18: follows micro scale, the shooter and the scope', () => {
    expect(callShot(reading(34, 1), { shooter: 'vehicle', micro: false }).band).toBe('medium');
    expect(callShot(reading(34, 1), { ...figure, micro: true }).band).toBe('far');
    expect(callShot(reading(34, 1), { ...figure, scope: true }).step).toBe('likely');
  });

  it('is never confident about a toy on an unmeasured hill', () => {
    expect(callShot(reading(34, 1, 'measure-hill'), figure)).toMatchObject({ tooClose: false, confident: false });
  });
});

it.each([
  [3, 'yes'],
  [5.5, 'maybe'],
  [7, 'no'],
])("calls a figure's reach over %d ± 1 cm: %s", (lengthCm, answer) => {
  expect(callReach(reading(lengthCm, 1), 'figure', false)).toBe(answer);
});
