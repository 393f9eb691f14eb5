import '../../kit/form.css';
import { type ReactElement, useRef, useState } from 'react';
import { capital, gearName, the } from '../../../combat/battle/queries/words';
import type { Battle } from '../../../combat/battle/state';
import { isMachine } from '../../../combat/rules/profile';
import { type Cm, tablePoint } from '../../../geometry/units';
import { type Board, type UnitPiece, unitPieces } from '../../../referee/battle/board';
import { partGroups } from '../../../referee/battle/flow';
import { changeToy, type Muster, withArmy, withoutToy, withSize } from '../../../referee/battle/muster';
import { currentSighting, sightingsIn } from '../../../referee/battle/sightings';
import { givenHeight } from '../../../vision/reconstruct/sighting';
import { iconTile } from '../../floor/prompts/icon-tile';
import { HIGHEST_CM, LengthAsk } from '../../floor/prompts/length-ask';
import { scene } from '../../floor/scene-store';
import { ArmyPicks, Group, SizePicks } from '../../gear/picks';
import { TraitsEditor } from '../../gear/traits-editor';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, Tiles } from '../../kit/button';
import { LONGEST_NAME } from '../../kit/text-limits';
import { useStore } from '../../store';
import { act, changeMuster, correct } from '../acts';
import { closeSheet, openSheet, session } from '../session';
import { putPiece } from '../taps';
import { KitEditor } from './kit-editor';
import { relocateTile } from './thing-sheet';

function MusterChoices({ muster, board, piece }: { muster: Muster; board: Board; piece: UnitPiece }): ReactElement {
  const { id, army, size, aboard, rosterId } = piece.unit;
  const mounts = isMachine(size)
    ? []
    : unitPieces(board).filter(({ unit, role }) => unit.army === army && isMachine(unit.size) && role === 'fighter');
  return (
    <>
      <div className="even-row armies">
        <ArmyPicks
          armies={muster.armies}
          picked={army}
          onPick={(picked) => changeMuster(withArmy(muster, id, picked))}
        />
      </div>
      {!rosterId && (
        <SizePicks army={army} picked={size} onPick={(picked) => changeMuster(withSize(muster, id, picked))} />
      )}
      {mounts.length > 0 && (
        <Group title="Starts aboard">
          {mounts.map((mount) => (
            <Button
              key={mount.id}
              aria-pressed={mount.id === aboard}
              onClick={() =>
                changeMuster(changeToy(muster, id, { aboard: mount.id === aboard ? undefined : mount.id }))
              }
            >
              {capital(mount.name)}
            </Button>
          ))}
        </Group>
      )}
    </>
  );
}

function musterTiles(muster: Muster, { id, crowned }: UnitPiece): ReactElement[] {
  const { mission } = muster;
  const comrades = muster.toys
    .filter(({ army }) => army === muster.toys.find((toy) => toy.id === id)?.army)
    .map((toy) => toy.id);
  const leaders = [id, ...(mission.leaders ?? []).filter((leader) => !comrades.includes(leader))];
  const mayCrown = !crowned && (mission.kind === 'leader' || mission.kind === 'nemesis');
  return [
    ...(mayCrown
      ? [iconTile('crown', 'Crown it', () => changeMuster({ ...muster, mission: { ...mission, unit: id, leaders } }))]
      : []),
    iconTile('swap', 'Who is it?', () => openSheet({ kind: 'identity', id })),
    iconTile('eraser', 'Back to sleep', () => changeMuster(withoutToy(muster, id), { sheet: null })),
  ];
}

/** The players' own calls on a unit's health. */
function overruleTiles(battle: Battle, { id }: UnitPiece): ReactElement[] {
  const lost = [...battle.loose, ...battle.units.flatMap(({ crossedOff }) => crossedOff)].filter(
    ({ owner }) => owner === id,
  );
  return [
    iconTile('burst', 'Takes a hit', () => act([{ type: 'wound', unit: id }], { stage: 'fight' })),
    ...partGroups(lost).map(([part]) =>
      iconTile('wrench', `Gets its ${gearName(part)} back`, () => act([{ type: 'mend', unit: id, part: part.id }])),
    ),
  ];
}

/** A measured toy that stands higher than was thought is also nearer to the camera, so it is fitted again. */
function raise(piece: UnitPiece, heightCm: Cm): void {
  const { id, at } = piece;
  const seen = currentSighting(sightingsIn(scene.state), piece);
  if (seen && heightCm < seen.estimate.camera.position.z) putPiece(piece, at, givenHeight(seen, heightCm));
  else session.set({ sheet: null, advice: correct({ type: 'place', id, at: tablePoint(at.x, at.y, heightCm) }) });
}

export function UnitSheet({ board, piece }: { readonly board: Board; readonly piece: UnitPiece }): ReactElement {
  const { stage, muster, game } = useStore(session);
  const nameField = useRef<HTMLInputElement>(null);
  const [page, setPage] = useState<'toy' | 'body' | 'height'>('toy');
  const { id, name, unit } = piece;
  const isToy = stage === 'muster' ? muster.toys.some((toy) => toy.id === id) : piece.role === 'fighter';
  const rename = (typed: string): unknown =>
    typed.trim() && typed.trim() !== name && correct({ type: 'edit', unit: id, traits: { name: typed.trim() } });
  // The back button and the backdrop close the sheet without the field being left.
  const close = (): void => {
    nameField.current?.blur();
    closeSheet();
  };
  if (page !== 'toy') {
    return (
      <BottomSheet title={capital(name)} onClose={() => setPage('toy')}>
        {page === 'body' ? (
          <TraitsEditor unit={unit} onEdit={(traits) => correct({ type: 'edit', unit: id, traits })} />
        ) : (
          <LengthAsk
            label={`How high up is ${the(unit)}?`}
            mostCm={HIGHEST_CM}
            onAnswer={(heightCm) => raise(piece, heightCm)}
          />
        )}
      </BottomSheet>
    );
  }
  return (
    <BottomSheet title={capital(name)} onClose={close}>
      {isToy && stage === 'muster' && <MusterChoices muster={muster} board={board} piece={piece} />}
      {isToy && <KitEditor key={unit.size} unit={unit} />}
      <Tiles>
        {relocateTile(piece)}
        {iconTile('again', 'Show its arrow', () =>
          session.set({ chosen: id, sheet: null, stage: stage === 'muster' ? stage : 'tidy' }),
        )}
        {iconTile('hill', 'Up high', () => setPage('height'))}
        {isToy && iconTile('shield', 'Armor and body', () => setPage('body'))}
        {stage === 'muster' ? isToy && musterTiles(muster, piece) : game && overruleTiles(game.battle, piece)}
      </Tiles>
      {isToy && (
        <label className="field">
          Give it a name
          <input
            ref={nameField}
            dir="auto"
            placeholder={name}
            maxLength={LONGEST_NAME}
            autoComplete="off"
            onBlur={(event) => rename(event.target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
          />
        </label>
      )}
    </BottomSheet>
  );
}
