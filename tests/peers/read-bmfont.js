// Prints a descriptor as JSON, as another project's reader understands it.
// Usage: node read-bmfont.js text|xml|binary|json FILE
import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";

import text from "parse-bmfont-ascii";
import binary from "parse-bmfont-binary";
import xml from "parse-bmfont-xml";

const readers = { text, xml, binary, json: JSON.parse };
const [dialect, file] = argv.slice(2);
stdout.write(JSON.stringify(readers[dialect](readFileSync(file))));
