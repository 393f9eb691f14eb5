import type { ReactElement } from 'react';
import { capital } from '../../../combat/battle/queries/words';
import type { Gear } from '../../../combat/battle/setup/setup';
import { faultsOf, isSpare, withoutSpare, withSize, withSpare } from '../../../combat/campaign/roster-edits';
import { isOverloaded, mayOverload } from '../../../combat/rules/damage';
import { PARTS_AFTER_OVERLOAD, SIZE_TABLE, SIZES } from '../../../combat/rules/tables';
import { GearPicture } from '../../gear/gear-picture';
import { useLimits } from '../../gear/limits';
import { Group } from '../../gear/picks';
import { RoundButton, Tile } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { Notice } from '../../kit/notice';
import { ToyPicture } from '../../kit/toy-picture';
import { type Feature, gearFeature, sideFeatures } from './features';
import type { Editing } from './use-editing';

interface Props extends Editing {
  readonly onOpen: (feature: Feature) => void;
  readonly onAdd: () => void;
  readonly onBody: () => void;
}

const detailsOf = ({ tier, specials = [] }: Gear): string => (tier ? [`tier ${tier}`, ...specials].join(', ') : '');

/** A unit's size, parts and body, as things to tap. */
export function KitList({ unit, change, onOpen, onAdd, onBody }: Props): ReactElement {
  const [refusal, attempt] = useLimits();
  const { size, parts, builtIn } = unit;
  const named = parts.filter((part) => !isSpare(unit, part));
  const spares = parts.length - named.length;
  const tile = (feature: Feature): ReactElement => (
    <Tile key={feature.key} className="gear-tile" picture={feature.picture} onClick={() => onOpen(feature)}>
      {feature.label} <small>{feature.gear && detailsOf(feature.gear)}</small>
    </Tile>
  );
  return (
    <div className="kit-list stack">
      {faultsOf(unit).map((fault, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two parts can have the same fault.
        <Notice key={index} tone="problem">
          {fault}
        </Notice>
      ))}
      <Group title="Size">
        {SIZES.map((each) => (
          <Tile
            key={each}
            className="size-tile"
            picture={<ToyPicture kind={each} size={36} />}
            pressed={each === size}
            onClick={() =>
              attempt(
                change((old) => withSize(old, each)),
                'size',
              )
            }
          >
            {capital(each)}
          </Tile>
        ))}
      </Group>
      <Group title={`Parts: ${parts.length} of ${SIZE_TABLE[size].partLimit}`}>
        {named.map(gearFeature).map(tile)}
        <Tile className="gear-tile" tone="primary" picture={<Icon name="plus" />} onClick={onAdd}>
          Add a part
        </Tile>
      </Group>
      <div className="spares">
        <GearPicture look="plain" />
        <p role="status">
          <strong>Spare parts: {spares}</strong> <small>Each soaks up one hit.</small>
        </p>
        <RoundButton
          icon="minus"
          label="One spare part fewer"
          word="Fewer"
          disabled={spares === 0}
          onClick={() => attempt(change(withoutSpare))}
        />
        <RoundButton
          icon="plus"
          label="One spare part more"
          word="More"
          onClick={() => attempt(change(withSpare), 'parts')}
        />
      </div>
      {mayOverload(size) && isOverloaded(size, parts.length) && (
        <Notice icon="warning">Overloaded! Its first hit knocks off all but {PARTS_AFTER_OVERLOAD} parts.</Notice>
      )}
      <Group title="Body">
        {[...builtIn.map(gearFeature), ...sideFeatures(unit)].map(tile)}
        <Tile className="gear-tile" picture={<Icon name="wrench" />} onClick={onBody}>
          Armor and body
        </Tile>
      </Group>
      {refusal}
    </div>
  );
}
