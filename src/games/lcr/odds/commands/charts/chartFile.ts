import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Flags } from '../../../../../command/Flags';
import { describeError, InputError } from '../../../../../core/errors';
import { EncodingError, MEGABYTE, readText, writeAtomically } from '../../../../../storage/files';

const MAX_SVG_BYTES = 20 * MEGABYTE;
/** Matches what may precede the root element: a declaration, comments and a doctype. */
const XML_PROLOG = /\s*(?:<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE\s+svg[^>[]*(?:\[[^\]]*\]\s*)?>)/gy;

/**
 * Returns a function that saves the chart, or undefined without `--svg`. A path that cannot be used is refused now,
 * before the slow work starts.
 */
export function createChartSaver(flags: Flags): ((svg: string) => void) | undefined {
  const file = flags.getText('svg');
  if (file === undefined) return undefined;
  const save = (svg?: string): void => {
    try {
      checkWritable(file);
      if (svg !== undefined) writeAtomically(file, svg);
    } catch (error) {
      throw new InputError(`Cannot write ${file}: ${describeError(error)}.`);
    }
  };
  save();
  return save;
}

/** Throws unless `file` can be written, and is absent, empty or an SVG. */
function checkWritable(file: string): void {
  accessSync(dirname(resolve(file)), constants.W_OK);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return;
  const isReplaceable =
    stats.isFile() && (stats.size === 0 || (stats.size <= MAX_SVG_BYTES && isSvgFile(file)));
  if (!isReplaceable) throw new Error('something other than an SVG is there already');
  accessSync(file, constants.W_OK);
}

function isSvgFile(file: string): boolean {
  try {
    return /^\s*<svg[\s/>]/.test(readText(file, MAX_SVG_BYTES).replace(XML_PROLOG, ''));
  } catch (error) {
    if (error instanceof EncodingError) return false;
    throw error;
  }
}
