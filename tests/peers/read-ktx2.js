// Prints what ktx-parse makes of a KTX 2 file, as JSON.
// Usage: node read-ktx2.js FILE
import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";

import { read } from "ktx-parse";

const file = read(readFileSync(argv[2]));
const levels = file.levels.map(({ levelData }) => [...levelData]);
stdout.write(JSON.stringify({ ...file, levels }));
