import { type ReactElement, useState } from 'react';
import { checkMarkerId, DICTIONARY_NAMES } from '../../vision/calibrate/markers/dictionary-names';
import { floor } from '../floor/floor';
import { BottomSheet } from '../kit/bottom-sheet';
import { Button } from '../kit/button';
import { LengthForm } from '../kit/length-form';
import { type Settings, settings } from '../settings';
import { useStore } from '../store';

/** From a postage stamp to a poster. A side typed in centimetres or inches mostly falls below. */
const SIDE_LIMITS = { leastCm: 1, mostCm: 100 };

export function MarkerSheet({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { marker } = useStore(settings);
  const [dictionary, setDictionary] = useState(marker?.dictionary ?? DICTIONARY_NAMES[0]);
  const [id, setId] = useState(String(marker?.id ?? 0));
  const choose = (chosen: Settings['marker']): void => {
    settings.set({ marker: chosen });
    void floor.remeasure({});
    onClose();
  };
  const answer = ([sideCm]: number[]): string | undefined => {
    if (!/^\d{1,4}$/.test(id.trim())) return "A marker's id is a whole number, such as 7.";
    const fault = checkMarkerId(dictionary, Number(id));
    if (!fault) choose({ dictionary, id: Number(id), sideCm });
    return fault;
  };
  const initial = marker ? String(Number((10 * marker.sideCm).toFixed(1))) : '';
  return (
    <BottomSheet title="Your own ArUco markers" onClose={onClose}>
      <LengthForm
        questions={[{ label: 'Side of the black square', unit: 'mm', initial, ...SIDE_LIMITS }]}
        onAnswer={answer}
      >
        <div className="fields">
          <label className="field wide">
            Dictionary
            <select value={dictionary} onChange={(event) => setDictionary(event.target.value)}>
              {DICTIONARY_NAMES.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
          <label className="field">
            Id
            <input inputMode="numeric" value={id} onChange={(event) => setId(event.target.value)} />
          </label>
        </div>
      </LengthForm>
      {marker && <Button onClick={() => choose(null)}>Stop using them</Button>}
    </BottomSheet>
  );
}
