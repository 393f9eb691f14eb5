import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from 'react';
import { PICTURES } from '../../../archive/picture';
import { UNITS } from '../../../archive/shelves';
import { PLAYERS, TROOPS } from '../../../base-battle/troops';
import { isDeleted } from '../../../combat/campaign/roster';
import { keeper } from '../../keeping/keeper';
import { useKept } from '../../keeping/use-kept';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { type Portraits, PortraitsContext } from '../art/troop-token';
import { type Costumes, troopKey } from './costumes';

type ByTroop = Readonly<Record<string, string | undefined>>;

/** Each troop's picture id, as JSON, so that the same answer is the same value. */
async function readWorn(costumes: Costumes): Promise<string> {
  const units = (await keeper.getMany(UNITS, Object.values(costumes))).filter((unit) => !isDeleted(unit));
  const pictureOf = (id: string): string | undefined => units.find((unit) => unit.id === id)?.portrait?.picture;
  return JSON.stringify(Object.entries(costumes).map(([key, id]) => [key, pictureOf(id) ?? '']));
}

async function addressOf([key, id]: readonly [string, string]): Promise<[string, string][]> {
  const picture = id && (await keeper.get(PICTURES, id));
  return picture ? [[key, URL.createObjectURL(new Blob([picture.bytes], { type: picture.type }))]] : [];
}

function useAddresses(worn: string): ByTroop {
  const [addresses, setAddresses] = useState<ByTroop>({});
  useEffect(() => {
    // The keeper answers in turn, so a later choice is never overtaken by an earlier one.
    const made = Promise.all((JSON.parse(worn) as [string, string][]).map(addressOf)).then((each) => each.flat());
    void made.then((pairs) => setAddresses(Object.fromEntries(pairs)));
    return () =>
      void made.then((pairs) => {
        for (const [, address] of pairs) URL.revokeObjectURL(address);
      });
  }, [worn]);
  return addresses;
}

/** Gives every troop inside it the portrait that the players chose. */
export function Dressed({ children }: { readonly children: ReactNode }): ReactElement {
  const { troopToys } = useStore(settings);
  const addresses = useAddresses(useKept(() => readWorn(troopToys), [troopToys]) ?? '[]');
  const portraits: Portraits = useMemo(
    () => PLAYERS.map((owner) => TROOPS.map((troop) => addresses[troopKey({ owner, troop })])),
    [addresses],
  );
  return <PortraitsContext value={portraits}>{children}</PortraitsContext>;
}
