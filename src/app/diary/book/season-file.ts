import { PICTURES } from '../../../archive/picture';
import { seasonFileName, seasonPage } from '../../../archive/season-page/season-page';
import { entriesOfSeason } from '../../../archive/shelves';
import { picturesOf } from '../../../combat/campaign/entry';
import type { Season } from '../../../combat/campaign/season';
import { keeper } from '../../keeping/keeper';

export async function seasonFile(season: Season): Promise<File> {
  const { items: entries } = await keeper.page(entriesOfSeason(season.id));
  const ids = [...new Set(entries.flatMap(picturesOf))];
  const pictures = new Map(await Promise.all(ids.map(async (id) => [id, await keeper.get(PICTURES, id)] as const)));
  const page = seasonPage({ season, entries, pictureOf: (id) => pictures.get(id) });
  return new File([page], seasonFileName(season), { type: 'text/html' });
}
