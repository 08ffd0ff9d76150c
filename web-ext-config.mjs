import { readdirSync } from "node:fs";

const packed = ["manifest.json", "extension"];

// The repository's root is the extension's folder, and holds much else.
export default {
  ignoreFiles: readdirSync(import.meta.dirname).filter((name) => !packed.includes(name)),
};
