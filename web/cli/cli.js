#!/usr/bin/env node
// The build copies this to lib/cli.js, which runs the command in a clone. An import would first scan it for exports.
import { createRequire } from "node:module";

createRequire(import.meta.url)("./command/main.cjs");
