// The shapes of what the server sends and takes. src/serve/calls/ makes them.

/**
 * A row of the key table. `kinds` has a bit for each kind that takes it, or is 0 for all.
 * @typedef {object} Key
 * @property {string} name
 * @property {string} control
 * @property {string} help
 * @property {string} fallback
 * @property {string} example
 * @property {string} names which list of the catalogue's `names` it takes one of, if any
 * @property {string} insteadOf
 * @property {string[]} choices
 * @property {string[]} suggestions
 * @property {number} kinds
 * @property {boolean} leads
 * @property {boolean} inGame
 */

/**
 * @typedef {{name: string, help: string, kinds: number, optional: number, keys: Key[]}} Section
 */

/** @typedef {{name: string, about?: string, kind?: number}} Named */

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} template
 * @property {boolean} hasChapters false if it takes only weekdays
 * @property {number} usualCount
 */

/**
 * @typedef {object} Catalogue
 * @property {Section[]} sections
 * @property {Section} chapter
 * @property {Section} text
 * @property {Kind[]} kinds
 * @property {string[]} weekdays
 * @property {Record<string, Named[]>} names
 * @property {string} openSpec the path that the server was started with, or ''
 * @property {boolean} isPublic
 * @property {number} upload the most bytes of a project's files
 */

/**
 * A value as written. `plain` is the same in its control's own spelling, if it has one.
 * @typedef {{text: string, plain: string, line?: number, rows?: {cells: string[]}[],
 *   notes?: string}} Value
 */

/**
 * A section as the spec has it. Its `role` is the name of a Section, 'edition' or ''.
 * @typedef {object} Written
 * @property {string} heading
 * @property {string} role
 * @property {string} ownName
 * @property {number} line 0 for a template's page that the spec leaves alone
 * @property {Record<string, Value>} values
 * @property {number} designed which of its template's pages it is, from 1; or 0
 * @property {Record<string, Value>} [defaults] of a page, in place of the outline's
 */

/**
 * @typedef {object} Outline
 * @property {number} kind
 * @property {boolean} isDated
 * @property {boolean} hasWeek whether its chapters are weekdays, as in a dated spec that has none
 * @property {boolean} isGame all that it asks for is a web page that makes its own puzzles
 * @property {Written[]} sections
 * @property {string} stem the spec's name without its ending, as its output folder has it
 * @property {Record<string, Record<string, Value>>} defaults by section and key
 */

/**
 * @typedef {object} Edit
 * @property {'set' | 'supply' | 'switch' | 'add' | 'move' | 'remove' | 'rename'} do
 * @property {string} section
 * @property {string} [key]
 * @property {string} [value]
 * @property {string} [other]
 * @property {boolean} [after]
 * @property {boolean} [on]
 */

/**
 * @typedef {{isError: boolean, file: string, line: number, key: string, message: string}}
 *   Diagnostic
 */

/**
 * @typedef {object} Reply
 * @property {boolean} ok
 * @property {boolean} cancelled
 * @property {Diagnostic[]} diagnostics
 * @property {Blob} [blob]
 * @property {string[]} [paths] of the files that the job looked for, found or not
 */

/** @typedef {{task?: string, done?: number, total?: number}} Progress */

/**
 * A file's bytes are `data`, in base64. Its `stamp` stands for them once the server has them.
 * A loose one was dropped without its folder, which only the job that asks for it can tell.
 * @typedef {{name: string, stamp: string, data: string, isLoose?: boolean}} Attachment
 */

/** @typedef {{name: string, text: string, files: Attachment[], isOnDisk: boolean}} Project */

/**
 * Lengths are in tenths of a point. A page has the heading of the `section` that starts on it.
 * @typedef {{id: string, isAnswer: boolean, x: number, y: number, width: number, height: number}}
 *   Grid
 * @typedef {{width: number, height: number, puzzles: Grid[], section?: string}} Page
 */

/**
 * A document. If its pages are files of their own, it has a `title` and no `name`.
 * @typedef {object} Sheaf
 * @property {string} name
 * @property {string} title
 * @property {string} edition
 * @property {string} advice lines on how it could have fewer pages
 * @property {string} upload lines on what to choose in its printer's form
 * @property {boolean} isFacing
 * @property {boolean} isArtwork its ink runs to the edge, to be placed on somebody else's page
 * @property {Page[]} pages
 */

/**
 * @typedef {object} Made
 * @property {Sheaf[]} documents
 * @property {number} puzzles
 * @property {number} loose how many of them an edit could change
 * @property {string} tallyLabel
 * @property {number} tally
 * @property {boolean} isWebPage the pages are not printed: play.html is what it makes
 * @property {boolean} isGame and that makes its own puzzles
 * @property {{data?: string}[]} pictures of the pages that the call named as `shown`
 * @property {(HTMLImageElement | undefined)[]} images the same, once the session has loaded them
 * @property {Record<string, string>} colours what the automatic ones came to, by setting
 * @property {string} drawnSeed '' if the spec has its own
 */

/**
 * @typedef {object} Explanation
 * @property {string} level
 * @property {string} size
 * @property {string} language
 * @property {number} effort
 * @property {number} givens
 * @property {boolean} isOwn it comes from the user's file
 * @property {{technique: string, sentence: string, places: boolean}[]} steps
 * @property {string} stalled
 */

export {};
