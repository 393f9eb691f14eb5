import type { ReactElement } from 'react';
import { bandLimits, reachOf } from '../../combat/rules/range';
import { BAND_TABLE, MOVE_TABLE, STEP_FOR } from '../../combat/rules/tables';
import { BandBadge } from '../kit/band';
import { WhatHits } from '../kit/what-hits';
import { ArmorPicture, HitPicture, RangePicture, RecoverPicture, TurnPicture, WakingPicture } from './pictures';

interface Chapter {
  readonly title: string;
  readonly picture: ReactElement;
  readonly text: string;
  readonly chart?: ReactElement;
}

const rangeChart = (
  <ul className="chart">
    {bandLimits('figure', false).map(({ band, limitCm }) => (
      <li key={band}>
        <BandBadge band={band} />
        {limitCm} cm
        <WhatHits step={BAND_TABLE[band].step} randomizer="die" />
      </li>
    ))}
  </ul>
);

const rollChart = (name: string, roll: keyof typeof STEP_FOR): ReactElement => (
  <p className="row">
    <strong>{name}</strong>
    <WhatHits step={STEP_FOR[roll]} randomizer="die" />
  </p>
);

export const CHAPTERS: readonly Chapter[] = [
  {
    title: 'You are a battle god',
    picture: <WakingPicture />,
    text: 'Wake your toys! They fight for glory and good memories. Any toy with bits that come off will do: swords, hats, wheels. Those are its parts.',
  },
  {
    title: 'Three toys, three actions',
    picture: <TurnPicture />,
    text: `On your turn, wake up to three toys. Each does three things, in any order. A figure moves ${MOVE_TABLE.figure.moveCm} cm for one action, and a machine ${MOVE_TABLE.machine.moveCm}.`,
  },
  {
    title: 'Nearer is easier',
    picture: <RangePicture />,
    text: 'Measure from edge to edge, then roll. Vehicles and titans shoot twice as far.',
    chart: rangeChart,
  },
  {
    title: 'Dodge, or lose a part',
    picture: <HitPicture />,
    text: 'A toy that is hit may dodge. If it fails, it slides back and a part flies off. With no parts left it loses its legs or engine. One more hit, and it falls.',
    chart: rollChart('Dodge', 'dodge'),
  },
  {
    title: 'Big armor needs big guns',
    picture: <ArmorPicture />,
    text: 'Little weapons bounce off machines. Bring something heavy, or sneak round to a weak side, such as an exhaust pipe.',
  },
  {
    title: 'Fetch it back',
    picture: <RecoverPicture />,
    text: `Parts stay where they land. Get within reach (${reachOf('figure', false)} cm for a figure) and roll to put one back on. Win your mission, or be the last side standing!`,
    chart: rollChart('Pick up', 'recover'),
  },
];
