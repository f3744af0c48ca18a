/// <reference types="vite/client" />
// Puts the modules that write text side by side in the script. Gzip looks back only 32 KB, so that saves 3 KB.
import.meta.glob("../{answers,check,examples,explain,export}/**/*.ts", { eager: true });
