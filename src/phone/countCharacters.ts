/** Stands in for string-width in the page's bundle. A browser has no columns, so that package's tables are not needed. */
export default function countCharacters(text: string): number {
  return [...text].length;
}
