import type { ReactElement } from 'react';
import { type Cm, toInches } from '../../geometry/units';
import { Icon, type IconName } from '../kit/icon';
import { unitName } from '../kit/lengths';
import type { Check } from './check';

const VERDICTS: Readonly<Record<Check['verdict'], { icon: IconName; title: string; advice: string }>> = {
  good: { icon: 'check', title: 'Spot on!', advice: '' },
  off: { icon: 'warning', title: 'That is off', advice: 'Drag the numbers onto the ends. Lay the sheet flat.' },
  unsure: { icon: 'help', title: 'Too small to tell', advice: 'Move closer, or use something longer.' },
};

interface Props {
  readonly check: Check | null;
  readonly isRuler: boolean;
  readonly inches: boolean;
}

function Verdict({ check, isRuler, inches }: Props & { readonly check: Check }): ReactElement {
  const { icon, title, advice } = VERDICTS[check.verdict];
  const shown = (lengthCm: Cm): string =>
    `${inches ? toInches(lengthCm).toFixed(2) : lengthCm.toFixed(1)} ${unitName(inches)}`;
  const percent = Math.abs((100 * check.errorCm) / check.knownCm).toFixed(1);
  const cure = check.verdict === 'off' && !isRuler ? "Check the ends, and the sheet's print size." : advice;
  return (
    <>
      <h2 className={`verdict ${check.verdict}`}>
        <Icon name={icon} />
        {title}
      </h2>
      <p>
        I see <strong>{shown(check.measuredCm)}</strong> for {shown(check.knownCm)}:{' '}
        <strong>
          {percent}% too {check.errorCm < 0 ? 'short' : 'long'}
        </strong>
      </p>
      <p className="quiet">{cure || (isRuler && 'The ruler cannot show a wrong print size.')}</p>
    </>
  );
}

export function CheckCard(props: Props): ReactElement {
  const { check, isRuler } = props;
  return (
    <section className="card outcome" aria-label="The check" aria-live="polite" aria-atomic="true">
      {check ? (
        <Verdict {...props} check={check} />
      ) : (
        <>
          <h2>Tap both ends of {isRuler ? "the sheet's ruler" : 'your length'}</h2>
          <p className="quiet">
            {isRuler ? 'Only your own length shows a wrong print size.' : 'Lay it flat, beside the sheet.'}
          </p>
        </>
      )}
    </section>
  );
}
