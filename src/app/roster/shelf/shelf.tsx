import type { ReactElement } from 'react';
import type { RosterUnit } from '../../../combat/campaign/roster';
import type { RosterArmy } from '../../../combat/campaign/roster-armies';
import { Icon } from '../../kit/icon';
import { unitPage } from '../../war/roster-links';
import { UnitPortrait } from '../../war/unit-portrait';
import { paintOf } from '../paint';

function Toy({ unit, isRetired }: { unit: RosterUnit; isRetired: boolean }): ReactElement {
  return (
    <li>
      <a className={`toy ${unit.size}`} href={unitPage(unit.id)}>
        <UnitPortrait unit={unit} />
        <bdi className="label">{unit.name}</bdi>
        {isRetired && <span className="resting">Resting</span>}
      </a>
    </li>
  );
}

interface Props {
  readonly army: RosterArmy;
  readonly retired: ReadonlySet<string>;
  readonly onRename: () => void;
}

/** One army's toys, standing on planks. */
export function Shelf({ army: { name, units }, retired, onRename }: Props): ReactElement {
  const title = name || 'Toy box';
  return (
    <section className="shelf" style={paintOf(name)} aria-label={title}>
      <h2>
        <button type="button" title="Name this army" onClick={onRename}>
          <Icon name="flag" />
          <bdi>{title}</bdi>
          <span className="count">{units.length}</span>
        </button>
      </h2>
      <ul>
        {units.map((unit) => (
          <Toy key={unit.id} unit={unit} isRetired={retired.has(unit.id)} />
        ))}
      </ul>
    </section>
  );
}
