// What a chapter's heading means, and the edits that make one or change its level.
import { Field, NOTHING } from './field.js';
import { label } from './parts.js';

/** @typedef {import('./types.js').Edit} Edit */
/** @typedef {import('./types.js').Outline} Outline */
/** @typedef {import('./types.js').Written} Written */

/** Keys whose figures suit the level that they were chosen for, and no other. */
const OF_ONE_LEVEL = ['givens', 'effort', 'score'];

/**
 * The level that a heading such as [easy] stands for, or ''.
 * @param {Written} chapter
 * @param {string[]} levels
 */
function levelInHeading(chapter, levels) {
  return levels.find((level) => level === chapter.heading.toLowerCase()) || '';
}

/**
 * `first` if the spec has no such heading, and else `stem` with a number.
 * @param {Outline} outline
 * @param {string} first
 */
export function freeHeading(outline, first, stem = first) {
  const taken = outline.sections.map((section) => section.heading.toLowerCase());
  let heading = first;
  for (let number = 2; taken.includes(heading.toLowerCase()); number++)
    heading = `${stem} ${number}`;
  return heading;
}

/**
 * A heading for a chapter of that level: its name if that is free, and else [chapter Hard 2].
 * @param {Outline} outline
 * @param {string} level
 * @param {string[]} levels
 */
function headingFor(outline, level, levels) {
  return levels.includes(level) ? freeHeading(outline, level, `chapter ${label(level)}`)
    : freeHeading(outline, 'chapter Mixed');
}

/** @param {import('./types.js').Catalogue} catalogue */
function levelsOf({ chapter }) {
  return chapter.keys.flatMap((key) => (key.name === 'level' ? key.choices : []));
}

/**
 * The easiest with no section of its name. A game has no use for a level's second chapter.
 * @param {import('./types.js').Catalogue} catalogue
 * @param {Outline} outline
 */
export function missingLevel(catalogue, outline) {
  return levelsOf(catalogue).find((level) => freeHeading(outline, level) === level);
}

/**
 * @param {import('./types.js').Catalogue} catalogue
 * @param {Outline} outline
 * @param {string} weekday or '' for a free chapter, one level above the last
 * @returns {Edit[]}
 */
export function newChapter(catalogue, outline, weekday) {
  const { kinds, weekdays } = catalogue, levels = levelsOf(catalogue);
  const all = outline.sections.filter((one) => one.role === 'chapter');
  const rank = (/** @type {string} */ name) => weekdays.indexOf(name.toLowerCase());
  const before = all.filter((one) => rank(one.heading) <= rank(weekday)).pop();
  const last = before ? (before.values.level || NOTHING).text || before.heading : '';
  const level = (outline.isGame && missingLevel(catalogue, outline)) ||
    levels[Math.min(levels.indexOf(last.toLowerCase()) + 1, levels.length - 1)];
  const section = weekday || headingFor(outline, level, levels);
  const beside = before || all[0];
  const count = outline.isDated ? '' : String(outline.isGame ? 1 : kinds[outline.kind].usualCount);
  return [
    { do: 'add', section, other: beside && beside.heading, after: !!before },
    { do: 'set', section, key: 'level', value: section === level ? '' : level },
    { do: 'set', section, key: 'count', value: count },
  ];
}

/** A chapter that is named for its level changes its name with it. */
export class LevelField extends Field {
  /** @param {Outline} outline */
  written(outline) {
    const chapter = this.home.find(outline);
    const level = chapter && levelInHeading(chapter, this.key.choices);
    this.isNeeded = !!chapter && !chapter.values.file && !chapter.values.needs;
    const own = super.written(outline);
    return level && own === NOTHING ? { text: level, plain: '' } : own;
  }

  /**
   * @param {Outline} outline
   * @param {string} value
   * @returns {Edit[]}
   */
  edits(outline, value) {
    const chapter = this.home.find(outline);
    const level = chapter && levelInHeading(chapter, this.key.choices);
    const cleared = this.makeWay(chapter, level === value ? [] : OF_ONE_LEVEL);
    if (!chapter || !level || !value) return [...cleared, ...super.edits(outline, value)];
    const other = level === value ? chapter.heading : headingFor(outline, value, this.key.choices);
    return [
      ...cleared,
      { do: 'rename', section: chapter.heading, other },
      { do: 'set', section: other, key: 'level', value: other.includes(' ') ? value : '' },
    ];
  }
}
