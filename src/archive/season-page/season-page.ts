import { type Entry, picturesOf } from '../../combat/campaign/entry';
import { hasEnded, type Season, seasonName } from '../../combat/campaign/season';
import { byTime, compareText } from '../../combat/campaign/stamps';
import { castOf, episodesOf, scoreLine } from '../../combat/campaign/summary';
import { dayOf } from '../../combat/campaign/words';
import { localDay } from '../../text/local-time';
import { counted } from '../../text/words';
import { Album, isShowable, type PictureOf, paintOf } from './album';
import { entryArticle, portraitOf } from './entry-article';
import { html, type Markup } from './markup';
import { STYLE } from './style';

// A season as one HTML file that holds its pictures, runs nothing and asks for nothing.

export interface SeasonTold {
  readonly season: Season;
  /** In any order. */
  readonly entries: readonly Entry[];
}

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
/** Three rows on a printed cover. */
const MOST_ON_COVER = 21;
/** At four bytes each, the name stays under the 255 that file systems allow. */
const MOST_TITLE_CHARACTERS = 50;

const isoDayOf = ({ at, foughtOn }: Entry): string => foughtOn ?? localDay(new Date(at));

function cover({ season, entries }: SeasonTold, album: Album): Markup {
  const ordered = entries.toSorted(byTime);
  // A battle may have been written long after it was fought.
  const fought = entries.toSorted((first, second) => compareText(isoDayOf(first), isoDayOf(second)));
  const days = new Set([fought[0], fought.at(-1)].map((entry) => dayOf(entry ?? { at: season.startedAt })));
  const stars = castOf(ordered)
    .slice(0, MOST_ON_COVER)
    .map(({ fighter, army, battles, hits }) => {
      const deeds = [counted(battles, 'battle'), hits > 0 && counted(hits, 'hit')].filter(Boolean).join(', ');
      return html`<li class="${paintOf(army)}">${portraitOf(fighter, album)}<bdi>${fighter.name}</bdi><small>${deeds}</small></li>`;
    });
  return html`<header class="cover"><p class="when">War diary${season.title && ` · Season ${season.number}`}</p>
<h1><bdi>${season.title || seasonName(season)}</bdi></h1><p>${[...days].join(' to ')}</p>
<p class="score">${scoreLine(season)}</p><ul class="cast">${stars}</ul></header>`;
}

function seasonSection(told: SeasonTold, album: Album): Markup {
  const episodes = episodesOf(told.entries).map(
    ({ number, entries }) => html`<h2>Episode ${number}</h2>${entries.map((entry) => entryArticle(entry, album))}`,
  );
  const ending = hasEnded(told.season) ? 'The end. Everybody who retired is back.' : 'To be continued…';
  return html`<section class="season">${cover(told, album)}${episodes}<footer>${ending}</footer></section>`;
}

/** Several seasons, in the order given. It comes in pieces, so that no more than one picture is held at a time. */
export async function* seasonsPage(seasons: readonly SeasonTold[], pictureOf: PictureOf): AsyncGenerator<string> {
  const showable: string[] = [];
  for (const id of new Set(seasons.flatMap(({ entries }) => entries.flatMap(picturesOf))))
    if (isShowable(await pictureOf(id))) showable.push(id);
  const album = new Album(showable);
  const sections = seasons.map((told) => seasonSection(told, album));
  const page = html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${seasons.length === 1 ? seasonName(seasons[0].season) : 'War diary'}</title>
${STYLE}</head>
<body>${album.symbols()}<main>${seasons.length > 0 ? sections : html`<h1>This war diary is empty</h1>`}</main></body></html>
`;
  yield* album.filledIn(page, pictureOf);
}

/** The title keeps its letters and emoji, and loses whatever a file system or a shell would read. */
export function seasonFileName({ number, title }: Season): string {
  const words =
    title.normalize('NFC').match(/[\p{L}\p{M}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]+/gu) ?? [];
  const short = [...words.join('-')].slice(0, MOST_TITLE_CHARACTERS).join('');
  return `${`season-${number}-${short}`.replace(/-$/, '')}.html`;
}
