#!/usr/bin/env node
// The build copies this to lib/cli.js, and bundles main.ts beside it. An import would first scan that for its exports.
import { createRequire } from "node:module";

createRequire(import.meta.url)("./command/main.cjs");
