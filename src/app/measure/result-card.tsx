import type { ReactElement, ReactNode } from 'react';
import { capital } from '../../combat/battle/queries/words';
import { SIZE_TABLE, type Size, STEP_FOR } from '../../combat/rules/tables';
import { cutOuts } from '../floor/scene-store';
import { ARMOURY, GearPicture } from '../gear/gear-picture';
import { Tile } from '../kit/button';
import { Icon } from '../kit/icon';
import { formatWhole } from '../kit/lengths';
import { ToyPicture } from '../kit/toy-picture';
import { usePngAddress } from '../kit/use-png-address';
import { WhatHits } from '../kit/what-hits';
import { settings } from '../settings';
import { useStore } from '../store';
import type { Answer } from './answer';
import { strike } from './measuring';
import { goneRole, type Shot } from './shot';
import { RangeAnswer, ShotAnswer } from './shot-answer';
import { knownSizes, sizesOf } from './sizes';
import { useRangeTable } from './use-range-table';

/** A child slides a toy onto a mark to within this many centimetres. */
const ON_THE_MARK_CM = 2;

function Prompt({ shot }: { readonly shot: Shot }): ReactElement {
  const [{ shooter }, gone] = [shot, goneRole(shot)];
  const ask = shooter ? 'Now tap its target' : 'Tap a toy to wake it';
  return (
    <div className="prompt pop" key={String(!shooter)}>
      <OwnPicture id={shooter?.id} size={shooter ? sizesOf(shooter, knownSizes.state)[0] : 'figure'} />
      <div>
        <h2>{gone ? `Where is the ${gone}?` : ask}</h2>
        {!gone && <p className="quiet">{shooter ? 'Or the floor, or a part.' : 'It shoots for your glory.'}</p>}
      </div>
    </div>
  );
}

function OwnPicture({ id, size }: { readonly id: string | null | undefined; readonly size: Size }): ReactElement {
  const address = usePngAddress(useStore(cutOuts)[id ?? '']?.bytes);
  return address ? <img className="own-picture" src={address} alt="" /> : <ToyPicture kind={size} size={52} />;
}

function WeaponPicks({ shot }: { readonly shot: Shot }): ReactElement {
  const size = shot.shooter ? sizesOf(shot.shooter, knownSizes.state)[0] : 'figure';
  return (
    <div className="weapons pop">
      {ARMOURY.filter(({ tier, melee }) => !melee && tier <= SIZE_TABLE[size].heaviestTier).map(({ name, tier }) => (
        <Tile key={name} picture={<GearPicture look={name} />} onClick={() => strike(tier)}>
          {capital(name.split(' ')[0])}
        </Tile>
      ))}
    </div>
  );
}

function Big({
  title,
  picture,
  children,
}: {
  readonly title: string;
  readonly picture: ReactNode;
  readonly children?: ReactNode;
}): ReactElement {
  return (
    <div className="prompt answer">
      {picture}
      <div>
        <h2 className="big-answer">{title}</h2>
        <p className="quiet">{children}</p>
      </div>
    </div>
  );
}

interface Props {
  readonly shot: Shot;
  readonly answer: Answer;
}

function Reply({ shot, answer }: Props): ReactElement {
  const { inches, coins } = useStore(settings);
  const table = useRangeTable();
  const whole = (lengthCm: number): string => formatWhole(lengthCm, table?.inches ?? inches);
  if (shot.hit === 'asking') return <WeaponPicks shot={shot} />;
  switch (answer.kind) {
    case 'none':
      return <Prompt shot={shot} />;
    case 'shot':
      return table ? (
        <RangeAnswer table={table} verdict={answer.verdicts[0]} />
      ) : (
        <ShotAnswer shooter={shot.shooter} {...answer} />
      );
    case 'hit': {
      const { toGoCm, caught, knockback } = answer;
      const isThere = toGoCm <= ON_THE_MARK_CM;
      return (
        <Big
          title={isThere ? 'Stop there!' : `Slide it ${whole(toGoCm)}`}
          picture={<Icon name={isThere ? 'check' : 'next'} />}
        >
          Drop its part on the star.{knockback.blastCm > 0 && ` Blast: ${caught.length} more.`}
        </Big>
      );
    }
    case 'fetch': {
      const title = { yes: 'In reach', maybe: 'In reach?', no: `${whole(answer.toGoCm)} to go` }[answer.reach];
      const picture = shot.target?.owner ? <OwnPicture id={shot.target.owner} size="figure" /> : <Icon name="wrench" />;
      return (
        <Big title={title} picture={picture}>
          {answer.reach !== 'no' && (
            <>
              Pick it up on <WhatHits step={STEP_FOR.recover} randomizer={coins ? 'coins' : 'die'} brief />
            </>
          )}
        </Big>
      );
    }
    default: {
      const { kind, lengthCm, moves, orMoves } = answer;
      const count = orMoves
        ? `${Math.min(moves, orMoves)} or ${Math.max(moves, orMoves)} moves`
        : `${moves} ${moves === 1 ? 'move' : 'moves'}`;
      return (
        <Big title={table ? whole(lengthCm) : count} picture={<Icon name="move" />}>
          {kind === 'carry' ? `It went ${whole(lengthCm)}.` : `${whole(lengthCm)} to the ghost.`}
        </Big>
      );
    }
  }
}

export function ResultCard(props: Props): ReactElement {
  return (
    <section className="card result" aria-label="The shot" aria-live="polite" aria-atomic="true">
      <Reply {...props} />
    </section>
  );
}
