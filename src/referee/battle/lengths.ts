// The referee's sentences give centimetres, as "7 cm" or "20 of 30 cm". These put them in the players' terms.

import { cm, toInches } from '../../geometry/units';

const LENGTH = /(?:([\d.]+) of )?([\d.]+) cm\b/g;

const inInches = (digits: string): string => String(Number(toInches(cm(Number(digits))).toFixed(1)));

/** The unit is named as the length is converted: afterwards "2 in" could as well be "figure 2 in the lava". */
function reworded(text: string, inches: boolean, unitFor: (amount: string) => string): string {
  const shown = (digits: string): string => (inches ? inInches(digits) : digits);
  return text.replace(LENGTH, (_, share: string | undefined, whole: string) => {
    const length = `${shown(whole)} ${unitFor(shown(whole))}`;
    return share ? `${shown(share)} of ${length}` : length;
  });
}

export const inPlayersUnit = (text: string, inches: boolean): string =>
  inches ? reworded(text, true, () => 'in') : text;

/** For a voice, with the unit spelled out. */
export function inSpokenUnit(text: string, inches: boolean): string {
  const [one, several] = inches ? ['inch', 'inches'] : ['centimetre', 'centimetres'];
  return reworded(text, inches, (amount) => (amount === '1' ? one : several));
}
