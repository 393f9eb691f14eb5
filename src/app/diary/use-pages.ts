import { useState } from 'react';
import type { List } from '../../archive/shelf';
import { keeper } from '../keeping/keeper';
import { useKept } from '../keeping/use-kept';

/** A season's usual nine scenes, and a few interludes. */
const PAGE = 12;

interface Pages<Value> {
  /** Undefined while the first page is read. */
  readonly items: readonly Value[] | undefined;
  /** Null at the end of the list. */
  readonly more: (() => void) | null;
}

/** The start of a list, a page longer for each call of `more`. */
export function usePages<Value>(list: List<Value>): Pages<Value> {
  const [limit, setLimit] = useState(PAGE);
  const page = useKept(() => keeper.page(list, { limit }), [list.name, limit]);
  return { items: page?.items, more: page?.next ? () => setLimit(limit + PAGE) : null };
}
