// Brings along what release 1.0 stored, which it filed under each publication. The old records
// stay, for any page of that release on the same site.
import { publication } from './publication.js';
import { readRecord, recordsIn, writeRecord } from './records.js';

const FIRST_PREFIX = 'suguru/1/';

export function migrateRecords() {
  const names = recordsIn('', FIRST_PREFIX);
  // Where two publications had one puzzle, this one's record is taken.
  const own = names.filter((name) => name.startsWith(publication.key));
  for (const oldName of new Set([...own, ...names])) {
    const [owner, kind, key] = oldName.split('/');
    const name = key ? `${kind}/${key}` : kind;
    const old = readRecord(oldName, FIRST_PREFIX);
    if (old === null || readRecord(name) !== null) continue;
    if (kind === 'clashes') writeRecord(name, old);
    if (kind === 'result') writeRecord(name, { ...old, owner });
    const wasLatest = readRecord(`${owner}/latest`, FIRST_PREFIX) === key;
    if (kind === 'game') writeRecord(name, { ...old, at: Number(wasLatest) });
  }
}
