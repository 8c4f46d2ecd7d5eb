/**
 * Returns the path of `package.json`. The file is found by the package's name, because the bundle does not keep
 * modules at their source paths.
 */
export function getPackageJsonPath(): string {
  return require.resolve('lcr-tui/package.json');
}
