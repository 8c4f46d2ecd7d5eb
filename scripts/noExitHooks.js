// Replaces the package signal-exit, in the bundle and in the tests, with a function that registers nothing.
//
// proper-lockfile loads signal-exit to free its locks on exit, and that listens to a dozen signals for good. It makes
// SIGXFSZ fatal, where Node lets the write fail, and Ctrl-C would wait for any long computation. A lock here lasts for
// one synchronous call, so the hook never has anything to free.
module.exports = () => {};
