import { PICTURES } from '../../../archive/picture';
import { seasonFileName, seasonsPage } from '../../../archive/season-page/season-page';
import { entriesOfSeason } from '../../../archive/shelves';
import type { Season } from '../../../combat/campaign/season';
import { keeper } from '../../keeping/keeper';

/** About 2,500 photos. No browser opens a page much larger. */
const MOST_PAGE_MEGABYTES = 750;

/** Null if it is too large. Each piece goes into a Blob, which the browser keeps outside the page. */
export async function seasonFile(season: Season): Promise<File | null> {
  const { items: entries } = await keeper.page(entriesOfSeason(season.id));
  const pieces: Blob[] = [];
  let bytes = 0;
  for await (const piece of seasonsPage([{ season, entries }], (id) => keeper.get(PICTURES, id))) {
    bytes += pieces[pieces.push(new Blob([piece])) - 1].size;
    if (bytes > MOST_PAGE_MEGABYTES * 1e6) return null;
  }
  return new File(pieces, seasonFileName(season), { type: 'text/html' });
}
