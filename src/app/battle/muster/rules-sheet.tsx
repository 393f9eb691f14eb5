import type { ReactElement } from 'react';
import {
  FEWEST_ARMIES,
  MISSIONS,
  type MissionKind,
  MOST_ARMIES,
  VARIANTS,
  type Variant,
} from '../../../combat/battle/tables';
import { type Muster, withSideCount } from '../../../referee/battle/muster';
import { ArmyPicks, Group, Switch, toggled } from '../../gear/picks';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, Tile } from '../../kit/button';
import { Icon, type IconName } from '../../kit/icon';
import { useStore } from '../../store';
import { changeMuster } from '../acts';
import { closeSheet, session } from '../session';

interface MissionLooks {
  readonly name: string;
  readonly icon: IconName;
  readonly gloss: string;
  /** Asked where one side has a part of its own to play. */
  readonly who?: string;
}

const MISSION_LOOKS: Readonly<Record<MissionKind, MissionLooks>> = {
  wipeOut: { name: 'Wipe-out', icon: 'swords', gloss: 'Be the last side standing.' },
  leader: { name: 'Leader', icon: 'crown', gloss: 'Destroy the enemy with the crown. Tap a toy to crown it.' },
  nemesis: { name: 'Nemesis', icon: 'again', gloss: 'The crowned toy must fall three times. Tap a toy to crown it.' },
  guard: {
    name: 'Guard',
    icon: 'shield',
    gloss: 'One side guards a tower, and the others knock it down.',
    who: 'Who guards?',
  },
  escort: { name: 'Escort', icon: 'move', gloss: 'Bring a traveller safely to the flag.', who: 'Who escorts?' },
  delivery: { name: 'Delivery', icon: 'star', gloss: 'Carry the treasures home to your flag.' },
  assembly: {
    name: 'Assembly',
    icon: 'wrench',
    gloss: 'One side gathers the scattered pieces at its flag.',
    who: 'Who gathers?',
  },
  race: { name: 'Race', icon: 'flag', gloss: 'Reach your flag first.' },
  breakthrough: {
    name: 'Break through',
    icon: 'wall',
    gloss: 'Get one toy past the blockade to the flag.',
    who: 'Who blockades?',
  },
  hold: { name: 'Hold', icon: 'hill', gloss: 'Keep the flag to yourself for three turns.' },
};

const VARIANT_NAMES: Readonly<Record<Variant, string>> = {
  figures: 'Figures only',
  hardcore: 'Hardcore',
  lava: 'Floor is lava',
  paper: 'Parts stay on',
};

/** Headings of north, by where it lies on the map. */
const NORTHS = [
  ['Up', 90],
  ['Right', 0],
  ['Down', -90],
  ['Left', 180],
] as const;

const toggle = (name: string, pressed: boolean, changed: Muster): ReactElement => (
  <Switch key={name} on={pressed} onClick={() => changeMuster(changed)}>
    {name}
  </Switch>
);

function Sides({ muster }: { readonly muster: Muster }): ReactElement {
  const { armies, mode } = muster;
  const fewest = mode === 'together' ? FEWEST_ARMIES + 1 : FEWEST_ARMIES;
  const counts = Array.from({ length: MOST_ARMIES - fewest + 1 }, (_, index) => fewest + index);
  const withTeam = (id: string, team: string): Muster => ({
    ...muster,
    armies: armies.map((army) => (army.id === id ? { ...army, team } : army)),
  });
  const founders = armies.slice(0, FEWEST_ARMIES);
  const joiners = mode === 'sparring' || mode === 'spectate' ? armies.slice(FEWEST_ARMIES) : [];
  return (
    <>
      <Group title="Sides">
        {counts.map((count) => toggle(`${count} sides`, count === armies.length, withSideCount(muster, count)))}
      </Group>
      {joiners.map(({ id, name, team }) => (
        <Group key={id} title={`${name} will fight`}>
          {toggle('Alone', team === id, withTeam(id, id))}
          {founders.map((founder) => toggle(`With ${founder.name}`, team === founder.team, withTeam(id, founder.team)))}
        </Group>
      ))}
    </>
  );
}

function Missions({ muster }: { readonly muster: Muster }): ReactElement {
  const { mission, armies } = muster;
  const { gloss, who } = MISSION_LOOKS[mission.kind];
  return (
    <>
      <div className="missions">
        {MISSIONS.map((kind) => (
          <Tile
            key={kind}
            picture={<Icon name={MISSION_LOOKS[kind].icon} />}
            pressed={kind === mission.kind}
            onClick={() => changeMuster({ ...muster, mission: { kind }, spots: {} })}
          >
            {MISSION_LOOKS[kind].name}
          </Tile>
        ))}
      </div>
      <p className="call">{gloss}</p>
      {who && (
        <Group title={who}>
          <ArmyPicks
            armies={armies}
            picked={mission.army ?? armies.at(-1)?.id}
            onPick={(army) => changeMuster({ ...muster, mission: { kind: mission.kind, army }, spots: {} })}
          />
        </Group>
      )}
    </>
  );
}

export function RulesSheet(): ReactElement {
  const { muster } = useStore(session);
  const { variants, micro, randomizer, centreToCentre } = muster;
  const withVariant = (variant: Variant): Muster => ({ ...muster, variants: toggled(variants, variant) });
  return (
    <BottomSheet title={muster.scene ? 'Any twists?' : 'What do they fight for?'} onClose={closeSheet}>
      {!muster.scene && <Missions muster={muster} />}
      <Group title="Twists">
        {VARIANTS.map((variant) => toggle(VARIANT_NAMES[variant], variants.includes(variant), withVariant(variant)))}
        {toggle('Micro scale', micro, { ...muster, micro: !micro })}
        {toggle('Coins, no die', randomizer === 'coins', {
          ...muster,
          randomizer: randomizer === 'die' ? 'coins' : 'die',
        })}
        {toggle('Centre to centre', centreToCentre, { ...muster, centreToCentre: !centreToCentre })}
      </Group>
      {!muster.scene && <Sides muster={muster} />}
      {(muster.mode !== 'sparring' || muster.weather) && (
        <Group title="North on the map">
          {NORTHS.map(([name, northDeg]) => toggle(name, northDeg === muster.northDeg, { ...muster, northDeg }))}
        </Group>
      )}
      <Button tone="good" icon="check" onClick={closeSheet}>
        Done
      </Button>
    </BottomSheet>
  );
}
