#!/usr/bin/env node
void require('../dist/cli/launch').launch(process.argv.slice(2));
