import { type ReactElement, useEffect, useRef, useState } from 'react';
import { capital } from '../../../combat/battle/queries/words';
import type { RosterUnit } from '../../../combat/campaign/roster';
import type { Size } from '../../../combat/rules/tables';
import { Button, RoundButton } from '../../kit/button';
import { usePngAddress } from '../../kit/use-png-address';
import { Measure } from '../measure';
import { SizeSheet } from '../size-sheet';
import { DoubleSheet } from './double-sheet';
import { resize } from './photographing';
import { CALM, drop, type Find, tray } from './tray';

interface Props {
  readonly find: Find;
  /** The same as on its outline. */
  readonly number: number;
  readonly name: string;
  readonly isChosen: boolean;
  /** Whether its size is the camera's to suggest. */
  readonly isNew: boolean;
  /** The unit on the shelf that it seems to be. */
  readonly double?: RosterUnit;
}

export function FindCard({ find, number, name, isChosen, isNew, double }: Props): ReactElement {
  const { id, shot, size = shot.size } = find;
  const [isAsking, setIsAsking] = useState(false);
  const card = useRef<HTMLLIElement>(null);
  const address = usePngAddress(shot.png.bytes);
  useEffect(() => {
    if (isChosen) card.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isChosen]);
  const choose = (): void => {
    tray.set({ ...CALM, chosen: id });
    setIsAsking(isNew);
  };
  const close = (): void => setIsAsking(false);
  const pickSize = (picked: Size): void => {
    void resize(find, picked);
    close();
  };
  const allFigures = (): void => {
    for (const each of tray.state.finds) void resize(each, 'figure');
    close();
  };
  const picture = <img src={address} alt="" draggable={false} />;
  return (
    <li className={`find pop ${double ? 'double' : ''}`} ref={card}>
      <button type="button" className="face" aria-pressed={isChosen} onClick={choose}>
        <span className="number">{number}</span>
        {picture}
        <bdi>{double?.name ?? name}</bdi>
        {double ? (
          <small>Already here?</small>
        ) : (
          <small>
            {isNew && `${capital(size)}${shot.shape ? ', ' : find.size ? '' : '? Tap me'}`}
            {shot.shape && <Measure shape={shot.shape} briefly />}
          </small>
        )}
      </button>
      <RoundButton icon="close" label={`Drop ${double?.name ?? name}`} word="" onClick={() => drop(id)} />
      {isAsking && !double && (
        <SizeSheet picked={size} onPick={pickSize} onClose={close}>
          {tray.state.finds.length > 1 && (
            <Button icon="toy" onClick={allFigures}>
              These are all figures
            </Button>
          )}
        </SizeSheet>
      )}
      {isAsking && double && (
        <DoubleSheet findId={id} double={double} onClose={close}>
          {picture}
        </DoubleSheet>
      )}
    </li>
  );
}
