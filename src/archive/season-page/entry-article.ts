import {
  coolestOf,
  type Entry,
  type EntrySide,
  type Fighter,
  fighterOf,
  type Scrap,
  shownScraps,
} from '../../combat/campaign/entry';
import { dayOf, HONOR_NAMES, honorLine, outcomeLine, retirementLine, tallyOf } from '../../combat/campaign/words';
import { type Album, paintOf } from './album';
import { mapOf } from './map';
import { html, type Markup } from './markup';

export const portraitOf = (fighter: Fighter, album: Album): Markup =>
  html`<svg class="portrait" aria-hidden="true"><use href="${album.symbolOf(fighter)}"/></svg>`;

function fighterCard(fighter: Fighter, album: Album): Markup {
  const notes = [fighter.recruit && 'recruit', tallyOf(fighter), fighter.fell && 'fell'].filter(Boolean).join(', ');
  return html`<li class="${fighter.fell && 'fell'}">${portraitOf(fighter, album)}<bdi>${fighter.name}</bdi><small>${notes}</small></li>`;
}

const sideOf = ({ army, name, won, fighters }: EntrySide, album: Album): Markup =>
  html`<section class="side ${paintOf(army)}"><h4><bdi>${name}</bdi>${won && ' ★'}</h4><ul class="cast">${fighters.map((fighter) => fighterCard(fighter, album))}</ul></section>`;

function scrapOf({ words, photo }: Scrap, album: Album): Markup | undefined {
  const url = album.photo(photo);
  if (url) {
    const caption = words && html`<figcaption dir="auto">${words}</figcaption>`;
    return html`<figure class="photo"><img src="${url}" alt="A photo of the battle">${caption}</figure>`;
  }
  return words ? html`<p class="note" dir="auto">${words}</p>` : undefined;
}

export function entryArticle(entry: Entry, album: Album): Markup {
  const { place, title, sides, story, honors } = entry;
  const moment = coolestOf(entry);
  const retiree = fighterOf(entry, entry.retiree);
  const armies = sides.filter(({ fighters }) => fighters.length > 0).map((side) => sideOf(side, album));
  const scraps = shownScraps(entry).map((scrap) => scrapOf(scrap, album));
  return html`<article>
<div class="whole">
<header><p class="when">${place ? `Scene ${place.scene}` : 'Interlude'} · ${dayOf(entry)}</p><h3><bdi>${title}</bdi></h3><p class="outcome">${outcomeLine(entry)}</p></header>
${armies.length > 0 && html`<div class="sides">${armies}</div>`}
<div class="tale"><p class="story" dir="auto">${story.join(' ')}</p>${mapOf(entry, album)}</div>
<div class="awards">
${moment && html`<p class="moment"><strong>Coolest moment</strong> <span dir="auto">${moment.text}</span></p>`}
${honors.map((honor) => html`<p class="honor"><strong>${HONOR_NAMES[honor.objective]}</strong> ${honorLine(entry, honor)}</p>`)}
${retiree && html`<p class="retired"><strong>Retired</strong> ${retirementLine(retiree)}</p>`}
</div>
</div>
${scraps.length > 0 && html`<div class="scraps">${scraps}</div>`}
</article>`;
}
