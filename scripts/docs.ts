// Writes the manual's key tables from the bindings. With --check, it fails if any is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { REPLAY_KEYS } from '../src/app/records/ReplayView';
import { FACE_KEYS, MONEY_KEYS, TABLE_KEYS, VICTIM_KEYS, WINNER_KEYS } from '../src/games/lcr/keys';
import { EDITOR_KEYS, SANDBOX_KEYS } from '../src/games/tetris/editor/ui/keys';
import { TETRIO_MATCH_KEYS, TETRIO_RECORDS_KEYS } from '../src/games/tetris/imports/ui/keys';
import { CLASSIC_KEYS, DUO_KEYS, DUO_SIDES, MODERN_KEYS } from '../src/games/tetris/keys';
import { LAB_KEYS } from '../src/games/tetris/lab/ui/keys';
import { ROOM_MATCH_KEYS } from '../src/games/tetris/online/ui/keys';
import { REVIEW_KEYS } from '../src/games/tetris/review/ui/keys';
import { SOLUTION_KEYS, STUDY_BOARD_KEYS, STUDY_KEYS } from '../src/games/tetris/study/ui/keys';
import { ANSWER_KEYS, TRAINER_KEYS } from '../src/games/tetris/training/ui/keys';
import {
  BACK_TO_LOBBY_KEY,
  LEAVE_ROOM_KEY,
  LOBBY_KEYS,
  PHONES_VIEW_KEYS,
  SEAT_KEYS,
} from '../src/rooms/ui/keys';
import type { KeyDef } from '../src/ui/bindings';
import type { Keymap } from '../src/ui/Keymap';
import { formatKey } from '../src/ui/keyNames';

const formatKeys = ({ keys }: KeyDef): string =>
  keys.map((name) => `\`${formatKey(name, false)}\``).join(' ');

function formatTable(rows: string[][]): string {
  return [rows[0], rows[0].map(() => '---'), ...rows.slice(1)]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

function formatFixedKeys(defs: readonly KeyDef[]): string {
  return formatTable([['Action', 'Keys'], ...defs.map((def) => [def.description, formatKeys(def)])]);
}

function formatKeymap(keymap: Keymap, presets: ('vim' | 'wasd')[]): string {
  const rows = keymap.defaults.map((def, index) => [
    def.description,
    formatKeys(def),
    ...presets.map((preset) => formatKeys(keymap.getPresetKeys(preset)[index])),
    `\`${def.id}\``,
  ]);
  return formatTable([['Action', 'Keys', ...presets, 'In the settings file'], ...rows]);
}

function formatDuoKeys(): string {
  const rows = MODERN_KEYS.defaults.flatMap(({ id, description }) => {
    const defs = DUO_SIDES.flatMap((side) => DUO_KEYS.defaults.filter((def) => def.id === id + side));
    return defs.length > 0
      ? [[description, ...defs.map(formatKeys), defs.map((def) => `\`${def.id}\``).join(', ')]]
      : [];
  });
  return formatTable([['Action', ...DUO_SIDES, 'In the settings file'], ...rows]);
}

const PAGES: Record<string, Record<string, string>> = {
  'guide/tetris.md': {
    classic: formatKeymap(CLASSIC_KEYS, ['vim', 'wasd']),
    modern: formatKeymap(MODERN_KEYS, ['vim', 'wasd']),
    duo: formatDuoKeys(),
  },
  'guide/game-night.md': { night: formatFixedKeys([...WINNER_KEYS, ...MONEY_KEYS]) },
  'guide/lcr.md': {
    table: formatKeymap(TABLE_KEYS, []),
    dice: formatFixedKeys([...FACE_KEYS, ...VICTIM_KEYS]),
  },
  'guide/review.md': { review: formatFixedKeys(REVIEW_KEYS) },
  'guide/tetrio.md': {
    match: formatFixedKeys(TETRIO_MATCH_KEYS),
    records: formatFixedKeys(TETRIO_RECORDS_KEYS),
  },
  'guide/training.md': { trainer: formatFixedKeys([...TRAINER_KEYS, ...ANSWER_KEYS]) },
  'guide/sandbox.md': { sandbox: formatFixedKeys(SANDBOX_KEYS), editor: formatFixedKeys(EDITOR_KEYS) },
  'guide/perfect-clears.md': {
    study: formatFixedKeys([...STUDY_BOARD_KEYS, ...STUDY_KEYS, ...SOLUTION_KEYS]),
  },
  'guide/rotation-lab.md': { lab: formatFixedKeys(LAB_KEYS) },
  'guide/rooms.md': {
    lobby: formatFixedKeys([...LOBBY_KEYS, ...SEAT_KEYS, LEAVE_ROOM_KEY]),
    match: formatFixedKeys([...ROOM_MATCH_KEYS, BACK_TO_LOBBY_KEY]),
  },
  'guide/phones.md': { phones: formatFixedKeys(PHONES_VIEW_KEYS) },
  'guide/saving.md': { replay: formatFixedKeys(REPLAY_KEYS) },
};

async function updatePage(page: string, tables: Record<string, string>): Promise<void> {
  const file = join(__dirname, '../docs', page);
  const before = readFileSync(file, 'utf8');
  let text = before;
  for (const [name, content] of Object.entries(tables)) {
    const marked = new RegExp(`(<!-- keys: ${name} -->)[^]*?(<!-- end -->)`);
    if (!marked.test(text)) throw new Error(`docs/${page} has no place for the ${name} keys.`);
    text = text.replace(marked, (_, start, end) => `${start}\n\n${content}\n\n${end}`);
  }
  text = await format(text, { ...(await resolveConfig(file)), filepath: file });
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (text !== before)
    throw new Error(`The key tables in docs/${page} are out of date. Run: npm run docs`);
}

for (const [page, tables] of Object.entries(PAGES)) void updatePage(page, tables);
