import type { Locator } from '@playwright/test';

/** The words and numbers that a sighted player reads there. */
export const wordsIn = (place: Locator): Promise<string[]> =>
  place.evaluate((element) => {
    const copy = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (copy.nextNode())
      if (!copy.currentNode.parentElement.closest('.for-screen-readers')) texts.push(copy.currentNode.data);
    return texts.join(' ').match(/[\p{L}\d][\p{L}\d.']*/gu) ?? [];
  });
