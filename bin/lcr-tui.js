#!/usr/bin/env node
const { main } = require('../dist/cli/launch').load();

void main(process.argv.slice(2));
