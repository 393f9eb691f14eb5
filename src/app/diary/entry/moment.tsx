import { type ReactElement, useState } from 'react';
import { coolestOf, type Entry, fighterOf, type Moment, photoOfBlow, sideOf } from '../../../combat/campaign/entry';
import { usePicture } from '../../keeping/use-picture';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { LONGEST_MOMENT } from '../../kit/text-limits';
import { useTypedField } from '../../kit/typed-field';
import { replayPage } from '../../war/diary-links';
import { changeEntry } from '../../war/writing';
import { LinkButton, Snapshot } from '../pieces';

const choose = ({ id }: Entry, favourite: Moment | undefined): void =>
  changeEntry(id, ({ favourite: _, ...entry }) => ({ ...entry, ...(favourite && { favourite }) }));

function MomentSheet({ entry, onClose }: { readonly entry: Entry; readonly onClose: () => void }): ReactElement {
  const chosen = coolestOf(entry)?.text;
  const isOwn = !entry.moments.some(({ text }) => text === chosen);
  const own = useTypedField((isOwn && chosen) || '', (text) => choose(entry, text ? { text } : undefined));
  return (
    <BottomSheet title="Which was the coolest?" onClose={onClose}>
      {entry.moments.map((moment) => (
        <Button
          key={moment.text}
          className="choice"
          aria-pressed={moment.text === chosen}
          onClick={() => choose(entry, moment)}
        >
          <Icon name={moment.text === chosen ? 'check' : 'star'} />
          <span dir="auto">{moment.text}</span>
        </Button>
      ))}
      <label className="field">
        In your own words
        <input {...own} maxLength={LONGEST_MOMENT} />
      </label>
      <Button tone="good" icon="check" onClick={onClose}>
        Done
      </Button>
    </BottomSheet>
  );
}

export function CoolestMoment({ entry }: { readonly entry: Entry }): ReactElement {
  const [isChoosing, setChoosing] = useState(false);
  const moment = coolestOf(entry);
  const star = fighterOf(entry, moment?.fighter);
  const photo = usePicture(moment?.step === undefined ? undefined : photoOfBlow(entry, moment.step));
  return (
    <section className="moment" aria-label="Coolest moment">
      <p className="award">
        {star ? (
          <Snapshot size={star.size} portrait={star.portrait} army={sideOf(entry, star.id)?.army} />
        ) : (
          <Icon name="star" />
        )}
        <span>
          <strong>Coolest moment</strong> <bdi>{moment?.text ?? 'What was it?'}</bdi>
        </span>
      </p>
      {photo && <img className="action-photo" src={photo} alt="How it looked" />}
      <div className="row">
        {moment?.step !== undefined && (
          <LinkButton to={replayPage(entry.id, moment.step)} icon="eye">
            See it
          </LinkButton>
        )}
        <Button icon={moment ? 'swap' : 'pencil'} onClick={() => setChoosing(true)}>
          {moment ? 'Pick another' : 'Tell it'}
        </Button>
      </div>
      {isChoosing && <MomentSheet entry={entry} onClose={() => setChoosing(false)} />}
    </section>
  );
}
