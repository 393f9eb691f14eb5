import { type ReactElement, useEffect, useRef, useState } from 'react';
import { capital } from '../../../combat/battle/words';
import type { Size } from '../../../combat/rules/tables';
import { RoundButton } from '../../kit/button';
import { Measure } from '../measure';
import { SizeSheet } from '../size-sheet';
import { resize } from './photographing';
import { CALM, drop, type Find, tray } from './tray';

function usePngAddress(bytes: ArrayBuffer): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([bytes], { type: 'image/png' }));
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [bytes]);
  return address;
}

interface Props {
  readonly find: Find;
  /** The same as on its outline. */
  readonly number: number;
  readonly name: string;
  readonly isChosen: boolean;
  /** Whether its size is the camera's to suggest. */
  readonly isNew: boolean;
}

export function FindCard({ find, number, name, isChosen, isNew }: Props): ReactElement {
  const { id, shot, size = shot.size } = find;
  const [isSizing, setIsSizing] = useState(false);
  const card = useRef<HTMLLIElement>(null);
  const address = usePngAddress(shot.png.bytes);
  useEffect(() => {
    if (isChosen) card.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isChosen]);
  const choose = (): void => {
    tray.set({ ...CALM, chosen: id });
    setIsSizing(isNew);
  };
  const pickSize = (picked: Size): void => {
    void resize(find, picked);
    setIsSizing(false);
  };
  return (
    <li className="find pop" ref={card}>
      <button type="button" className="face" aria-pressed={isChosen} onClick={choose}>
        <span className="number">{number}</span>
        <img src={address} alt="" draggable={false} />
        <bdi>{name}</bdi>
        <small>
          {isNew && `${capital(size)}${shot.shape ? ', ' : find.size ? '' : '? Tap me'}`}
          {shot.shape && <Measure shape={shot.shape} briefly />}
        </small>
      </button>
      <RoundButton icon="close" label={`Drop ${name}`} onClick={() => drop(id)} />
      {isSizing && <SizeSheet picked={size} onPick={pickSize} onClose={() => setIsSizing(false)} />}
    </li>
  );
}
