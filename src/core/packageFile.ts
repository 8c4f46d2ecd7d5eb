/** Returns the path of `package.json`. It is found by name, because no module in the bundle is where its source is. */
export function packageFile(): string {
  return require.resolve('lcr-tui/package.json');
}
