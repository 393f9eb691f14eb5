import { useEffect, useState } from 'react';
import { PICTURES } from '../../archive/picture';
import { keeper } from './keeper';

/** A stored picture's `blob:` address. Undefined while it is read, and if it is missing or damaged. */
export function usePicture(id: string | undefined): string | undefined {
  const [shown, setShown] = useState<{ readonly id: string; readonly url: string }>();
  useEffect(() => {
    if (id === undefined) return;
    let url: string | undefined;
    let isWanted = true;
    const read = async (): Promise<void> => {
      const picture = await keeper.get(PICTURES, id);
      if (!picture || !isWanted || url) return;
      url = URL.createObjectURL(new Blob([picture.bytes], { type: picture.type }));
      setShown({ id, url });
    };
    void read();
    // A missing picture may yet come with an import, or when storage is back.
    const unsubscribe = keeper.subscribe((news) => news === 'elsewhere' && !url && void read());
    return () => {
      isWanted = false;
      unsubscribe();
      setShown(undefined);
      if (url) URL.revokeObjectURL(url);
    };
  }, [id]);
  return shown?.id === id ? shown?.url : undefined;
}
