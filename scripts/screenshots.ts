// Plays the real app in a terminal emulator, and saves what it shows as the README's pictures.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Emulator } from '../__tests__/support/Emulator';
import { removeTempFolders } from '../__tests__/support/folders';
import { closeApps, launchApp } from '../__tests__/support/TestApp';
import { Game } from '../src';
import { planWithHeuristics } from '../src/games/tetris/bot/search/HeuristicSearch';
import { MODERN_KEYS } from '../src/games/tetris/keys';
import { getGameState } from '../src/games/tetris/movegen/GameState';

const [WIDTH, HEIGHT, MARGIN] = [9, 18, 10];
const SHADES: Record<string, number> = { '█': 1, '▓': 0.75, '▒': 0.5, '░': 0.28 };
/** The arms of each line-drawing character. They are drawn as paths, so that borders join in any font. */
const ARMS: Record<string, string> = {
  '─': 'lr',
  '━': 'lr',
  '│': 'ud',
  '┌': 'rd',
  '┐': 'ld',
  '└': 'ru',
  '┘': 'lu',
};
const ARM_PATHS: Record<string, string> = {
  l: `h${-WIDTH / 2}`,
  r: `h${WIDTH / 2}`,
  u: `v${-HEIGHT / 2}`,
  d: `v${HEIGHT / 2}`,
};
const BRAILLE_DOTS = [
  [0, 0],
  [0, 1],
  [0, 2],
  [1, 0],
  [1, 1],
  [1, 2],
  [0, 3],
  [1, 3],
];

function getColor(index: number): string {
  if (index < 0) return '#d8d8d8';
  const cube = [36, 6, 1]
    .map((place) => Math.floor((index - 16) / place) % 6)
    .map((step) => step && 55 + 40 * step);
  return `rgb(${index > 231 ? Array(3).fill(8 + 10 * (index - 232)) : cube})`;
}

function drawGlyph(char: string, x: number, y: number, color: string, isBold: boolean): string {
  const [midX, dots] = [x + WIDTH / 2, char.charCodeAt(0) - 0x2800];
  if (char in SHADES)
    return `<path d="M${x} ${y}h${WIDTH}v${HEIGHT}h-${WIDTH}z" fill="${color}" opacity="${SHADES[char]}" shape-rendering="crispEdges"/>`;
  if (char in ARMS) {
    const arms = [...ARMS[char]].map((arm) => `M${midX} ${y + HEIGHT / 2}${ARM_PATHS[arm]}`);
    return `<path d="${arms.join('')}" stroke="${color}" stroke-width="${char === '━' ? 4 : 1}"/>`;
  }
  if (dots >= 0 && dots < 256) {
    const set = BRAILLE_DOTS.filter((_, bit) => dots & (1 << bit));
    return `<path d="${set.map(([col, row]) => `M${x + 1 + col * 4.5} ${y + 1 + row * 4.5}h2v2h-2z`).join('')}" fill="${color}"/>`;
  }
  return `<text x="${midX}" y="${y + 14}" fill="${color}"${isBold ? ' font-weight="bold"' : ''}>&#${char.codePointAt(0)};</text>`;
}

function saveScreenshot(name: string, screen: Emulator): void {
  const { cols, rows } = screen.term;
  const glyphs = Array.from({ length: cols * rows }, (_, index) => {
    const [col, row] = [index % cols, Math.floor(index / cols)];
    const cell = screen.cell(col, row);
    return (
      cell.getChars().trim() &&
      drawGlyph(
        cell.getChars(),
        MARGIN + col * WIDTH,
        MARGIN + row * HEIGHT,
        getColor(cell.getFgColor()),
        !!cell.isBold(),
      )
    );
  });
  const size = `width="${cols * WIDTH + 2 * MARGIN}" height="${rows * HEIGHT + 2 * MARGIN}"`;
  const font =
    'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" text-anchor="middle"';
  const folder = join(__dirname, '../docs/images');
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, name),
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}><rect ${size} rx="8" fill="#141414"/>${glyphs.join('')}</svg>\n`,
  );
}

async function captureLcr(): Promise<void> {
  const app = await launchApp('lcr --players 4 --seed 12');
  await app.press('space*19');
  await app.wait(500);
  // The chart is complete once the odds of its first turn have arrived.
  await app.waitFor(/exact[^]*│ +0 +\d/);
  saveScreenshot('lcr.svg', app);
}

/**
 * Lets the bot press the keys until it makes a T-spin over a stack worth showing. The bot reads a copy of the game on
 * screen.
 */
async function captureTetris(): Promise<void> {
  const app = await launchApp('tetris --mode marathon --seed 5');
  const copy = new Game({ mode: 'marathon', seed: 5 });
  while (!(app.text.includes('T-SPIN DOUBLE') && copy.tally.lines > 12 && copy.grid.stackHeight > 5)) {
    for (const action of planWithHeuristics(getGameState(copy)!, { goal: 'attack', effort: 2000 })!.keys) {
      copy.apply(action);
      await app.press(MODERN_KEYS.defaults.find(({ id }) => id === action)!.keys[0]);
    }
    await app.wait(600);
    copy.advanceTo(app.clock.now());
  }
  await app.press('down*4');
  saveScreenshot('tetris.svg', app);
}

void captureLcr().then(captureTetris).finally(closeApps).finally(removeTempFolders);
