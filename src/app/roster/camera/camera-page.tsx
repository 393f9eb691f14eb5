import './camera.css';
import { type ReactElement, useEffect, useMemo } from 'react';
import type { RosterUnit } from '../../../combat/campaign/roster';
import { imagePoint } from '../../../geometry/units';
import { FloorView } from '../../floor/floor-view';
import { Pin, Stroke } from '../../floor/picture/marks';
import { Button, RoundButton } from '../../kit/button';
import { Notice, Progress } from '../../kit/notice';
import { replaceWith } from '../../shell/address';
import { useStore } from '../../store';
import { BackLink, SHELF, unitPage } from '../../war/roster-links';
import { useUnits } from '../../war/units';
import { ArmyButton } from '../army-sheet';
import { FindCard } from './find-card';
import { findArmy, keepFinds, openTray, takeLocket, tapPicture, undoMend } from './photographing';
import { CALM, doublesAmong, type Find, findsInView, mendable, type Tray, tray } from './tray';

function Marks({ state }: { readonly state: Tray }): ReactElement {
  const { finds, chosen, isMending, waiting } = state;
  const drawn = findsInView(state).filter(({ id }) => !isMending || id === chosen);
  return (
    <>
      {drawn.map(({ id, shot }) => (
        <Stroke
          key={id}
          name="find"
          runs={shot.outline.contours}
          paint={id === chosen ? 'var(--yellow)' : 'var(--white)'}
          width={2}
          tint={0.15}
        />
      ))}
      {drawn.map((find) => {
        const [left, top, right] = find.shot.outline.box;
        return (
          <Pin key={find.id} at={imagePoint((left + right) / 2, top)} side="above">
            <span className="tag">{finds.indexOf(find) + 1}</span>
          </Pin>
        );
      })}
      <Pin at={waiting.at(-1) ?? null}>
        <span className="snipping" role="progressbar" aria-label="Outlining" />
      </Pin>
    </>
  );
}

function noticeFor(
  { advice, missed, isMending, isSplitting, isSearching }: Tray,
  double?: RosterUnit,
): ReactElement | null {
  if (advice) return <Notice tone="problem">{advice}</Notice>;
  if (missed) {
    const locket = <Button onClick={() => takeLocket(missed)}>Use it anyway</Button>;
    return <Notice action={locket}>I see no toy there. Tap the middle of it.</Notice>;
  }
  if (isSearching) {
    return (
      <div className="card pop">
        <Progress label="Counting the toys" />
      </div>
    );
  }
  if (isSplitting) return <Notice icon="wand">Tap one of the two toys.</Notice>;
  if (isMending) return <Notice icon="wand">Tap a missing piece to add it, or a wrong one to drop it.</Notice>;
  return double ? (
    <Notice icon="eye">
      I know <bdi>{double.name}</bdi> already. A new toy? Tap its card.
    </Notice>
  ) : null;
}

function MendChoices({ state }: { readonly state: Tray }): ReactElement {
  return (
    <div className="choices">
      <Button icon="undo" disabled={!mendable(state)?.taps?.clicks.length} onClick={undoMend}>
        Undo
      </Button>
      {!state.sitter && (
        <Button aria-pressed={state.isSplitting} onClick={() => tray.set({ isSplitting: !state.isSplitting })}>
          Two toys
        </Button>
      )}
      <Button tone="good" icon="check" onClick={() => tray.set(CALM)}>
        Done
      </Button>
    </div>
  );
}

interface ChoiceProps {
  readonly state: Tray;
  /** The finds that are not on the shelf already. */
  readonly wanted: readonly Find[];
}

function Choices({ state, wanted }: ChoiceProps): ReactElement {
  const { army, sitter } = state;
  const keep = (): void => {
    const kept = keepFinds(wanted);
    replaceWith(kept.length === 1 ? unitPage(kept[0]) : SHELF);
  };
  return (
    <div className="choices">
      <BackLink to={sitter ? unitPage(sitter) : SHELF} />
      <RoundButton
        icon="wand"
        label="Mend its outline"
        disabled={!mendable(state)}
        onClick={() => tray.set({ ...CALM, isMending: true })}
      />
      {!sitter && <ArmyButton army={army} onChange={(named) => tray.set({ army: named })} />}
      <Button tone="good" icon="check" disabled={wanted.length === 0} onClick={keep}>
        {wanted.length > 1 ? `Keep ${wanted.length}` : 'Keep'}
      </Button>
    </div>
  );
}

/** Photographs new toys, or one `sitter` again. */
export function CameraPage({ sitter }: { readonly sitter?: RosterUnit }): ReactElement {
  const state = useStore(tray);
  const units = useUnits();
  const sitterId = sitter?.id ?? null;
  useEffect(() => openTray(sitterId), [sitterId]);
  const { finds, chosen } = state;
  const doubles = useMemo(() => doublesAmong(sitterId ? [] : finds, units ?? []), [sitterId, finds, units]);
  const wanted = finds.filter(({ id }) => !doubles.has(id));
  const findAll = !sitter && !state.isMending && (
    <Button className="find-all" icon="star" disabled={state.isSearching} onClick={findArmy}>
      Find all
    </Button>
  );
  return (
    <div className="roster-camera">
      <h1 className="for-screen-readers">Photograph toys</h1>
      <div className="viewfinder">
        <FloorView
          onTap={({ at }) => tapPicture(at)}
          unscaled={<Marks state={state} />}
          notice={noticeFor(state, doubles.get(chosen ?? ''))}
          buttons={findAll}
        >
          {() => null}
        </FloorView>
      </div>
      <section className="tray" aria-label="New portraits">
        <p className={finds.length > 0 ? 'for-screen-readers' : 'invitation'} role="status">
          <strong>
            {finds.length > 0 ? (
              `${finds.length} in the tray.`
            ) : (
              <>
                Tap <bdi>{sitter?.name ?? 'a toy'}</bdi>!
              </>
            )}
          </strong>
          {finds.length === 0 && <span className="quiet">With the sheet or a tape beside it, I measure it too.</span>}
        </p>
        {finds.length > 0 && (
          <ul>
            {finds.map((find, index) => (
              <FindCard
                key={find.id}
                find={find}
                number={index + 1}
                name={sitter?.name ?? find.name}
                isChosen={find.id === chosen}
                isNew={!sitter}
                double={doubles.get(find.id)}
              />
            ))}
          </ul>
        )}
        {state.isMending ? <MendChoices state={state} /> : <Choices state={state} wanted={wanted} />}
      </section>
    </div>
  );
}
