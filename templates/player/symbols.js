// The dice faces or shapes that stand for digits in some publications.
import { publication } from './publication.js';

const SVG = 'http://www.w3.org/2000/svg';

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function makeSvg(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * A digit's symbol, solid or in outline as in print; undefined where there are numerals.
 * @param {number} digit
 * @param {boolean} isSolid
 */
export function symbolFor(digit, isSolid) {
  const symbol = (publication.symbols || [])[digit - 1];
  if (!symbol) return undefined;
  const { outline, pips } = symbol;
  const drawing = makeSvg('svg', { class: 'symbol', viewBox: '-110 -110 220 220' });
  drawing.append(
    makeSvg('path', { class: 'outline', d: outline }),
    makeSvg('path', { d: isSolid ? outline + pips : pips }),
  );
  return drawing;
}
