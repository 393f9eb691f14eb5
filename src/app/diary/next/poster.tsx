import { type ReactElement, useMemo } from 'react';
import { type Fielded, lineupOf, type World } from '../../../combat/campaign/forces';
import type { Banner, StoryScene } from '../../../combat/campaign/scene';
import { missionBrief } from '../../../combat/campaign/scene-words';
import { sceneTitle } from '../../../combat/campaign/story';
import { DieFace } from '../../kit/dice';
import { Ribbon, Snapshot } from '../pieces';

const TROUBLES = {
  short: 'Some toys have left the roster, so the sides are equal.',
  unfair: 'One side cannot hurt the other: swap a toy before you fight.',
} as const;

/** A rolled scene: who attacks whom, and for what. */
export function Poster({ scene, world }: { readonly scene: StoryScene; readonly world: World }): ReactElement {
  const { units, trouble } = useMemo(() => lineupOf(scene, world), [scene, world]);
  const member = ({ id, army, size, name, rosterId, arrivesInRound }: Fielded): ReactElement => (
    <li key={id}>
      <span>
        <Snapshot {...{ size, army }} portrait={world.roster.find((unit) => unit.id === rosterId)?.portrait?.picture} />
        <bdi>{name ?? `any ${size}`}</bdi>
        {arrivesInRound && <small>comes late</small>}
      </span>
    </li>
  );
  const side = ({ id, name }: Banner, role: string, face: number | undefined): ReactElement => (
    <section className="side">
      <h3>
        <Ribbon army={id} name={name} /> {role} {face && <DieFace face={face} />}
      </h3>
      <ul className="cast">{units.filter(({ army }) => army === id).map(member)}</ul>
    </section>
  );
  return (
    <section className="card taped poster landed" aria-label="The scene">
      <h2 dir="auto">{sceneTitle(scene)}</h2>
      <p>{missionBrief(scene)}</p>
      <div className="sides">
        {side(scene.attacker, 'attacking', scene.attackFaces?.[0])}
        {side(scene.defender, 'defending', scene.attackFaces?.[1])}
      </div>
      {trouble && <p className="quiet">{TROUBLES[trouble]}</p>}
    </section>
  );
}
