import type { ReactElement } from 'react';
import { Button } from '../../kit/button';
import { BackLink, unitPage } from '../../war/roster-links';
import { UnitPortrait } from '../../war/unit-portrait';
import { deletedAmong, restoreUnit, useUnits } from '../../war/units';

export function DeletedPage(): ReactElement {
  const units = useUnits();
  const deleted = units && deletedAmong(units);
  return (
    <div className="deleted-toys stack">
      <header>
        <BackLink />
        <h1>Deleted toys</h1>
      </header>
      <p role="status">{deleted?.length === 0 ? 'Everybody is back on the shelf.' : 'They can always come back.'}</p>
      <ul className="stack">
        {deleted?.map((unit) => (
          <li key={unit.id} className="card">
            <a href={unitPage(unit.id)}>
              <UnitPortrait unit={unit} />
              <bdi>{unit.name}</bdi>
            </a>
            <Button tone="good" icon="undo" aria-label={`Bring back ${unit.name}`} onClick={() => restoreUnit(unit.id)}>
              Bring back
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
