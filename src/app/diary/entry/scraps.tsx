import { type ReactElement, useState } from 'react';
import { PICTURES, type StoredPicture } from '../../../archive/picture';
import { type Entry, type Scrap, shownScraps, withoutScrap, withScrap } from '../../../combat/campaign/entry';
import { byTime } from '../../../combat/campaign/stamps';
import { add, discardPicture } from '../../../storage/changes';
import { freshId } from '../../../storage/fresh-id';
import { keeper } from '../../keeping/keeper';
import { usePicture } from '../../keeping/use-picture';
import { Button, RoundButton } from '../../kit/button';
import { FileButton } from '../../kit/file-button';
import { Notice, Progress } from '../../kit/notice';
import { LONGEST_ENTRY_WORDS } from '../../kit/text-limits';
import { useTypedField } from '../../kit/typed-field';
import { changeEntry, now } from '../../war/writing';

const newScrap = (): Scrap => ({ id: freshId(), at: now(), words: '' });

interface ScrapProps {
  readonly entry: Entry;
  readonly scrap: Scrap;
  readonly isNew: boolean;
  readonly onFocus: () => void;
  readonly onRemove: () => void;
}

function ScrapCard({ entry, scrap, isNew, onFocus, onRemove }: ScrapProps): ReactElement {
  const photo = usePicture(scrap.photo);
  const words = useTypedField(scrap.words, (text) =>
    changeEntry(entry.id, (old) => withScrap(old, { ...scrap, words: text })),
  );
  return (
    <figure className={`scrap taped ${scrap.photo ? 'photo' : 'note'}`}>
      {photo && <img src={photo} alt="From the battle" />}
      <div className="growing" data-words={words.value}>
        <textarea
          {...words}
          {...{ onFocus }}
          // biome-ignore lint/a11y/noAutofocus: it appears because "Add words" was pressed.
          autoFocus={isNew}
          rows={1}
          maxLength={LONGEST_ENTRY_WORDS}
          aria-label={scrap.photo ? 'Caption' : 'Your words'}
          placeholder={scrap.photo ? 'Add a caption' : 'What do you want to remember?'}
        />
      </div>
      <RoundButton
        icon="close"
        label={`Take ${scrap.photo ? 'this photo' : 'these words'} out`}
        word="Drop"
        onClick={onRemove}
      />
    </figure>
  );
}

/** The complaint about the first file that is no photo, if any. The others are added. */
async function addPhotos(id: string, files: readonly File[]): Promise<string | null> {
  const { takePhoto } = await import('../../keeping/take-photo');
  let complaint: string | null = null;
  for (const file of files) {
    const taken = await takePhoto(file);
    if (taken.kind === 'refused') complaint ??= taken.message;
    else {
      const scrap = { ...newScrap(), photo: taken.id };
      changeEntry(id, (entry) => withScrap(entry, scrap), add(PICTURES, taken.id, taken.picture));
    }
  }
  return complaint;
}

export function Scraps({ entry }: { readonly entry: Entry }): ReactElement {
  // The scrap being written in stays on the page even while it is empty.
  const [open, setOpen] = useState<Scrap | null>(null);
  const [removed, setRemoved] = useState<{ scrap: Scrap; picture?: StoredPicture } | null>(null);
  const [isAdding, setAdding] = useState(false);
  const [complaint, setComplaint] = useState<string | null>(null);
  const kept = shownScraps(entry);
  const blank = open && !kept.some(({ id }) => id === open.id) ? [{ id: open.id, at: open.at, words: '' }] : [];
  const remove = async (scrap: Scrap): Promise<void> => {
    setOpen(null);
    if (!kept.includes(scrap)) return;
    // Nobody chose to keep a photograph that the app took, so it leaves the device's store and its backups too.
    const photo = scrap.step === undefined ? undefined : scrap.photo;
    setRemoved({ scrap, picture: photo ? await keeper.get(PICTURES, photo) : undefined });
    changeEntry(entry.id, (old) => withoutScrap(old, scrap), ...(photo ? [discardPicture(photo)] : []));
  };
  const putBack = ({ scrap, picture }: NonNullable<typeof removed>): void => {
    setRemoved(null);
    changeEntry(
      entry.id,
      (old) => withScrap(old, scrap),
      ...(picture && scrap.photo ? [add(PICTURES, scrap.photo, picture)] : []),
    );
  };
  const onPicked = async (files: readonly File[]): Promise<void> => {
    setAdding(true);
    setComplaint(await addPhotos(entry.id, files).catch(() => 'The photo could not be added. Try again.'));
    setAdding(false);
  };
  return (
    <section className="stack scraps" aria-label="Your words and photos">
      {[...kept, ...blank].sort(byTime).map((scrap) => (
        <ScrapCard
          key={scrap.id}
          {...{ entry, scrap }}
          isNew={scrap === blank[0]}
          onFocus={() => setOpen(scrap)}
          onRemove={() => remove(scrap)}
        />
      ))}
      {isAdding && <Progress label="Sticking it in" />}
      {complaint && <Notice tone="problem">{complaint}</Notice>}
      {removed && (
        <Notice
          action={
            <Button icon="undo" onClick={() => putBack(removed)}>
              Put it back
            </Button>
          }
        >
          Taken out.
        </Notice>
      )}
      <div className="pair">
        <Button icon="pencil" onClick={() => setOpen(newScrap())}>
          Add words
        </Button>
        <FileButton icon="camera" accept="image/*" multiple onChosen={onPicked}>
          Add a photo
        </FileButton>
      </div>
    </section>
  );
}
