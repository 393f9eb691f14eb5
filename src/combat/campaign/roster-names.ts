import type { Dice } from '../../dice/generator';
import type { Size } from '../rules/tables';

/** Each size's first words, then its second words. */
const WORDS: Readonly<Record<Size, readonly [string, string]>> = {
  figure: [
    'Captain Sir Lady Doctor Major Agent Sergeant Princess Chief Ranger Baron Pirate',
    'Pickle Noodle Biscuit Wobble Sprout Button Crumpet Waffle Pebble Socks Doodle Pudding Tickle Muffin',
  ],
  steed: [
    'Zippy Turbo Dizzy Lucky Nippy Bouncy Dusty Rocket Speedy Whizzy Jolly Skiddy',
    'Gallop Peanut Comet Trotter Pancake Scoot Toffee Nugget Breeze Jellybean Dasher Carrot Popcorn Zigzag',
  ],
  vehicle: [
    'Rusty Iron Thunder Grumpy Mighty Roaring Rumbling Sneaky Muddy Golden Stormy Brave',
    'Toaster Turtle Beetle Teapot Badger Dumpling Walrus Kettle Rhino Sausage Hippo Lobster Bucket Potato',
  ],
  titan: [
    'Mega King Queen Giant Lord Ultra Emperor Colossal Grand Mount Great Supreme',
    'Stomp Cuddles Crunch Rumble Broccoli Snore Meatball Thump Gobble Marshmallow Burp Clonk Pumpkin Fluff',
  ],
};

/** A name to suit the size, for a toy whose owner types none. It is none of `taken`. */
export function funName(size: Size, taken: Iterable<string>, dice: Dice): string {
  const [firsts, seconds] = WORDS[size].map((words) => words.split(' '));
  const used = new Set(taken);
  const heard = new Set([...used].flatMap((name) => name.split(' ')));
  const echoesIn = (name: string): number => name.split(' ').filter((word) => heard.has(word)).length;
  // Children mix up Sir Socks and Chief Socks, so unused words come first.
  const names = dice
    .shuffled(firsts.flatMap((first) => seconds.map((second) => `${first} ${second}`)))
    .toSorted((one, other) => echoesIn(one) - echoesIn(other));
  for (let heir = 1; ; heir++) {
    const free = names.map((name) => (heir > 1 ? `${name} ${heir}` : name)).find((name) => !used.has(name));
    if (free) return free;
  }
}
