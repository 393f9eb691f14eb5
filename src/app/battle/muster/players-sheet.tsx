import '../../kit/form.css';
import type { ReactElement } from 'react';
import type { ArmySetup } from '../../../combat/battle/setup/setup';
import { withArmyChanged } from '../../../referee/battle/muster';
import { Emblem } from '../../gear/armies';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button } from '../../kit/button';
import { LONGEST_NAME } from '../../kit/text-limits';
import { useStore } from '../../store';
import { changeMuster } from '../acts';
import { closeSheet, session } from '../session';

function Player({ army: { id, name, isHelped } }: { readonly army: ArmySetup }): ReactElement {
  const change = (changed: Partial<ArmySetup>): void =>
    changeMuster(withArmyChanged(session.state.muster, id, changed));
  const rename = (typed: string): void => {
    const isTaken = session.state.muster.armies.some((army) => army.name === typed);
    if (typed && !isTaken) change({ name: typed });
  };
  return (
    <div className="actor player field">
      <Emblem army={id} />
      <input
        dir="auto"
        aria-label={`Name for ${id}`}
        defaultValue={name}
        maxLength={LONGEST_NAME}
        autoComplete="off"
        onFocus={({ target }) => target.select()}
        onBlur={({ target }) => rename(target.value.trim())}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      />
      <Button
        aria-label={`Help ${name}`}
        aria-pressed={Boolean(isHelped)}
        icon={isHelped ? 'check' : 'star'}
        onClick={() => change({ isHelped: !isHelped })}
      >
        Help
      </Button>
    </div>
  );
}

export function PlayersSheet(): ReactElement {
  const { muster } = useStore(session);
  // The back button and the backdrop close the sheet without the field being left.
  const close = (): void => {
    (document.activeElement as HTMLElement | null)?.blur();
    closeSheet();
  };
  return (
    <BottomSheet title="Who is playing?" onClose={close}>
      {muster.armies.map((army) => (
        <Player key={army.id} army={army} />
      ))}
      <p className="quiet">Help makes every shot one step easier for a smaller player.</p>
      <Button tone="good" icon="check" onClick={close}>
        Done
      </Button>
    </BottomSheet>
  );
}
