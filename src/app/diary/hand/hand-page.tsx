import './hand.css';
import { type ReactElement, type ReactNode, useState } from 'react';
import { ENTRIES } from '../../../archive/shelves';
import { armiesFor } from '../../../combat/battle/setup/modes';
import { FEWEST_ARMIES, MOST_ARMIES } from '../../../combat/battle/tables';
import {
  EARLIEST_DAY,
  reportTelling,
  type Telling,
  type ToldSide,
  tellingFault,
  tellingOf,
} from '../../../combat/campaign/by-hand';
import type { Entry } from '../../../combat/campaign/entry';
import type { StoryScene } from '../../../combat/campaign/scene';
import { choiceName } from '../../../combat/campaign/scene-words';
import { nextPlace, plannedScene, retiredIds } from '../../../combat/campaign/season';
import { sceneTitle } from '../../../combat/campaign/story';
import { outcomeLine, placeText } from '../../../combat/campaign/words';
import { correctReport } from '../../../storage/diary-changes';
import { keeper } from '../../keeping/keeper';
import { useKept } from '../../keeping/use-kept';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { LONGEST_ENTRY_WORDS, LONGEST_MOMENT, LONGEST_NAME } from '../../kit/text-limits';
import { replaceWith } from '../../shell/address';
import { entryPage } from '../../war/diary-links';
import { now } from '../../war/writing';
import { Missing, PageHeader } from '../pieces';
import { type OpenWorld, useWorld } from '../use-world';
import { keepDraft, readDraft, writeTelling } from './drafts';
import { SideCard } from './side-card';
import { tellingFor, today } from './telling';

interface Props {
  readonly world: OpenWorld;
  readonly telling: Telling;
  readonly change: (change: Partial<Telling>) => void;
}

function Sides({ world, telling: { id, sides, scene }, change }: Props): ReactElement {
  // A toy that fell in this very battle has not retired from it.
  const retired = retiredIds({ ...world.season, scenes: world.season.scenes.filter((mark) => mark.id !== id) });
  const spare = armiesFor('sparring', MOST_ARMIES).find(({ id }) => !sides.some(({ army }) => army === id));
  const card = (side: ToldSide, index: number): ReactElement => {
    const others = sides.filter((other) => other !== side);
    const taken = others.flatMap(({ fighters }) => fighters.map(({ roster }) => roster));
    return (
      <SideCard
        key={side.army}
        side={side}
        number={index + 1}
        units={world.roster.filter(({ id }) => !retired.has(id) && !taken.includes(id))}
        roster={world.roster}
        objective={scene && choiceName(scene, 'objective')}
        onChange={(changed) => change({ sides: sides.with(index, { ...side, ...changed }) })}
        onRemove={index < FEWEST_ARMIES ? undefined : () => change({ sides: others })}
      />
    );
  };
  return (
    <div className="stack">
      {sides.map(card)}
      <p className="quiet">Tap a toy if it fell, and again if it fell last. With no winner, it is a draw.</p>
      {spare && !scene && (
        <Button
          icon="plus"
          onClick={() =>
            change({
              sides: [...sides, { army: spare.id, name: spare.name, won: false, honored: false, fighters: [] }],
            })
          }
        >
          Another side
        </Button>
      )}
    </div>
  );
}

function Words({ telling: { title, story, moment, foughtOn, scene }, change }: Omit<Props, 'world'>): ReactElement {
  return (
    <div className="card stack">
      <label className="field">
        The battle’s name
        <input
          value={title}
          dir="auto"
          maxLength={LONGEST_NAME}
          placeholder={scene ? sceneTitle(scene) : 'Or we make one up'}
          onChange={({ target }) => change({ title: target.value })}
        />
      </label>
      <label className="field">
        What happened?
        <textarea
          value={story}
          dir="auto"
          rows={4}
          maxLength={LONGEST_ENTRY_WORDS}
          onChange={({ target }) => change({ story: target.value })}
        />
      </label>
      <label className="field">
        The coolest moment
        <input
          value={moment}
          dir="auto"
          maxLength={LONGEST_MOMENT}
          onChange={({ target }) => change({ moment: target.value })}
        />
      </label>
      <label className="field">
        The day
        <input
          type="date"
          value={foughtOn}
          min={EARLIEST_DAY}
          max={today()}
          onChange={({ target }) => change({ foughtOn: target.value })}
        />
      </label>
    </div>
  );
}

async function write(telling: Telling, written?: Entry): Promise<void> {
  await (written ? keeper.save(correctReport(reportTelling(telling))) : writeTelling(keeper, telling, now()));
  replaceWith(entryPage(telling.id));
}

interface FormProps {
  readonly world: OpenWorld;
  readonly scene: StoryScene | undefined;
  readonly draft: Telling | null;
  /** The entry that is being corrected, which needs no draft: it is safe as it is. */
  readonly written?: Entry;
}

function HandForm({ world, scene, draft, written }: FormProps): ReactElement {
  const [telling, setTelling] = useState(() => (written ? tellingOf(written) : tellingFor(world, scene, draft)));
  const change = (changed: Partial<Telling>): void => {
    setTelling({ ...telling, ...changed });
    if (!written) keepDraft({ ...telling, ...changed });
  };
  const [step, setStep] = useState<'telling' | 'mending' | 'checking'>('telling');
  const fault = tellingFault(telling, today());
  return (
    <div className="page spread by-hand">
      <PageHeader over={placeText(written?.place ?? nextPlace(world.season))}>
        {written ? 'Correct a battle' : 'Write a battle'}
      </PageHeader>
      <Sides {...{ world, telling, change }} />
      <Words {...{ telling, change }} />
      <div className="actions">
        {step === 'mending' && fault && <Notice tone="problem">{fault}</Notice>}
        <Button big tone="primary" icon="book" onClick={() => setStep(fault ? 'mending' : 'checking')}>
          Put it in the diary
        </Button>
      </div>
      {step === 'checking' && (
        <BottomSheet title={outcomeLine(telling)} onClose={() => setStep('telling')}>
          <p>Is that right? You can correct it, and add words and photos, afterwards.</p>
          <Button tone="good" icon="check" onClick={() => write(telling, written)}>
            Yes, write it
          </Button>
          <Button onClick={() => setStep('telling')}>Not yet</Button>
        </BottomSheet>
      )}
    </div>
  );
}

function DraftedForm({ world, scene }: Omit<FormProps, 'draft'>): ReactNode {
  const draft = useKept(() => readDraft(keeper, scene), [scene?.id]);
  return draft !== undefined && <HandForm {...{ world, scene, draft }} />;
}

export function HandPage({ isScene }: { readonly isScene: boolean }): ReactNode {
  const world = useWorld();
  return world && <DraftedForm world={world} scene={isScene ? plannedScene(world.season) : undefined} />;
}

export function CorrectionPage({ id }: { readonly id: string }): ReactNode {
  const world = useWorld();
  const written = useKept(async () => (await keeper.get(ENTRIES, id)) ?? null, [id]);
  if (!world || written === undefined) return null;
  return written?.kind === 'hand' ? (
    <HandForm {...{ world, written }} scene={written.scene} draft={null} />
  ) : (
    <Missing what="entry" />
  );
}
