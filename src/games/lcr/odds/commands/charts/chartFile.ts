import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Flags } from '../../../../../command/Flags';
import { describeError, InputError } from '../../../../../core/errors';
import { EncodingError, MEGABYTE, readText, writeAtomically } from '../../../../../storage/files';

const LARGEST_SVG = 20 * MEGABYTE;
/** What may come before the root element: a declaration, comments and a doctype. */
const PROLOG = /\s*(?:<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE\s+svg[^>[]*(?:\[[^\]]*\]\s*)?>)/gy;

/** A way to save the chart, if `--svg` asks for one. A file that will not do is refused now, before the work. */
export function chartSaver(flags: Flags): ((svg: string) => void) | undefined {
  const file = flags.getText('svg');
  if (file === undefined) return undefined;
  const save = (svg?: string): void => {
    try {
      checkPlace(file);
      if (svg !== undefined) writeAtomically(file, svg);
    } catch (error) {
      throw new InputError(`Cannot write ${file}: ${describeError(error)}.`);
    }
  };
  save();
  return save;
}

function checkPlace(file: string): void {
  accessSync(dirname(resolve(file)), constants.W_OK);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return;
  const mayGo = stats.isFile() && (stats.size === 0 || (stats.size <= LARGEST_SVG && holdsSvg(file)));
  if (!mayGo) throw new Error('something other than an SVG is there already');
  accessSync(file, constants.W_OK);
}

function holdsSvg(file: string): boolean {
  try {
    return /^\s*<svg[\s/>]/.test(readText(file, LARGEST_SVG).replace(PROLOG, ''));
  } catch (error) {
    if (error instanceof EncodingError) return false;
    throw error;
  }
}
