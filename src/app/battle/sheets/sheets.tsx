import type { ReactElement } from 'react';
import { capital } from '../../../combat/battle/queries/words';
import type { Terrain } from '../../../combat/battle/setup/setup';
import { centreOf } from '../../../geometry/body';
import { type Board, pickablePieces, pieceOn, TERRAIN_NAMES } from '../../../referee/battle/board';
import type { Sighting } from '../../../vision/reconstruct/sighting';
import { HeightSheet } from '../../floor/prompts/height-sheet';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Tile, Tiles } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { PIECE_ICONS, PiecePicture } from '../../map/piece-picture';
import { useStore } from '../../store';
import { PlayersSheet } from '../muster/players-sheet';
import { IdentitySheet, RosterSheet } from '../muster/roster-sheets';
import { RulesSheet } from '../muster/rules-sheet';
import { closeSheet, session, type Tool } from '../session';
import { actorIn, putPiece } from '../taps';
import { ActionsSheet } from './actions-sheet';
import { MenuSheet } from './menu-sheet';
import { ThingSheet } from './thing-sheet';
import { UnitSheet } from './unit-sheet';

const take = (tool: Tool) => (): void => session.set({ tool, sheet: null });

function ScenerySheet({ board }: { readonly board: Board }): ReactElement {
  const { mission } = board.setup;
  const extra = mission.kind === 'guard' || mission.kind === 'escort' ? mission.unit : null;
  const props = board.pieces.filter(({ kind, id }) => ['goal', 'object', 'prize'].includes(kind) || id === extra);
  return (
    <BottomSheet title="What goes on the floor?" onClose={closeSheet}>
      <Tiles>
        {(Object.keys(TERRAIN_NAMES) as Terrain['kind'][]).map((terrain) => (
          <Tile
            key={terrain}
            picture={<Icon name={PIECE_ICONS[terrain]} />}
            onClick={take({ kind: 'terrain', terrain })}
          >
            A {TERRAIN_NAMES[terrain]}
          </Tile>
        ))}
        {props.map((piece) => (
          <Tile key={piece.id} picture={<PiecePicture piece={piece} />} onClick={take({ kind: 'piece', id: piece.id })}>
            {capital(piece.name)}
          </Tile>
        ))}
      </Tiles>
    </BottomSheet>
  );
}

/** For something that the camera found where the battle expected nothing. */
function WhoSheet({ board, seen }: { readonly board: Board; readonly seen: Sighting }): ReactElement {
  return (
    <BottomSheet title="Who is that?" onClose={closeSheet}>
      <Tiles>
        {pickablePieces(board).map((piece) => (
          <Tile
            key={piece.id}
            picture={<PiecePicture piece={piece} />}
            onClick={() => putPiece(piece, centreOf(seen.body), seen)}
          >
            <bdi>{capital(piece.name)}</bdi>
          </Tile>
        ))}
      </Tiles>
    </BottomSheet>
  );
}

export function Sheets({ board }: { readonly board: Board }): ReactElement | null {
  const state = useStore(session);
  const { sheet, game } = state;
  switch (sheet?.kind) {
    case undefined:
      return null;
    case 'rules':
      return <RulesSheet />;
    case 'players':
      return <PlayersSheet />;
    case 'roster':
      return <RosterSheet />;
    case 'identity': {
      const toy = state.muster.toys.find(({ id }) => id === sheet.id);
      return toy ? <IdentitySheet toy={toy} /> : null;
    }
    case 'scenery':
      return <ScenerySheet board={board} />;
    case 'who':
      return <WhoSheet board={board} seen={sheet.seen} />;
    case 'height':
      return <HeightSheet onAnswer={sheet.onAnswer} onClose={closeSheet} />;
    case 'menu':
      return game && <MenuSheet battle={game.battle} />;
    case 'actions': {
      const actor = actorIn(state);
      return game && actor ? <ActionsSheet battle={game.battle} board={board} actor={actor} /> : null;
    }
    case 'piece': {
      const piece = pieceOn(board, sheet.id);
      if (!piece) return null;
      return piece.kind === 'unit' ? (
        <UnitSheet board={board} piece={piece} />
      ) : (
        <ThingSheet board={board} piece={piece} />
      );
    }
  }
}
