#!/usr/bin/env node
// A package manager links a bin only if the file exists, and in a checkout dist/ does not until the first build.
require("../dist/rungrad.cjs");
