import type { ReactElement } from 'react';
import { capital } from '../../../combat/battle/queries/words';
import type { Terrain } from '../../../combat/battle/setup/setup';
import { type Board, type Piece, terrainOn } from '../../../referee/battle/board';
import { reshaped } from '../../../referee/battle/scenery';
import { iconTile } from '../../floor/prompts/icon-tile';
import { HIGHEST_CM, LengthAsk } from '../../floor/prompts/length-ask';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Tiles } from '../../kit/button';
import { formatLength } from '../../kit/lengths';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { correct } from '../acts';
import { closeSheet, session } from '../session';

/** Two taps double a piece of terrain, or turn it a quarter. */
const GROWTH = 1.4;
const TURN_DEG = 45;

export const relocateTile = ({ id }: Piece): ReactElement =>
  iconTile('move', 'It is elsewhere', () => session.set({ tool: { kind: 'piece', id }, sheet: null }));

const setTerrain = (terrain: Terrain): string | null => correct({ type: 'terrain', terrain });

/** Terrain, a goal, a mission object or a loose part. */
export function ThingSheet({ board, piece }: { readonly board: Board; readonly piece: Piece }): ReactElement {
  const { inches } = useStore(settings);
  const terrain = terrainOn(board).find(({ id }) => id === piece.id);
  return (
    <BottomSheet title={capital(piece.name)} onClose={closeSheet}>
      <Tiles>
        {relocateTile(piece)}
        {terrain && [
          iconTile('again', 'Turn', () => setTerrain(reshaped(terrain, { turnDeg: TURN_DEG }))),
          iconTile('eraser', 'Take away', () =>
            session.set({ sheet: null, advice: correct({ type: 'clearTerrain', id: piece.id }) }),
          ),
          iconTile('plus', 'Bigger', () => setTerrain(reshaped(terrain, { factor: GROWTH }))),
          iconTile('minus', 'Smaller', () => setTerrain(reshaped(terrain, { factor: 1 / GROWTH }))),
        ]}
      </Tiles>
      {terrain && (
        <LengthAsk
          label={`Height, now ${formatLength(terrain.body.heightCm, inches)}`}
          mostCm={HIGHEST_CM}
          onAnswer={(heightCm) => setTerrain({ ...terrain, body: { ...terrain.body, heightCm } }) ?? closeSheet()}
        />
      )}
    </BottomSheet>
  );
}
