// TypeScript's checker in this process, which then parses the standard library only once.

import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import ts from "typescript";

const libraries = new Map();

/** The errors in a project's folder, or in `only` one file. `read` may change what the compiler sees. */
export function typeErrors(project, { only, read = (path) => readFileSync(path, "utf8") } = {}) {
  const { config } = ts.readConfigFile(project, ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, resolve(dirname(project)));
  const host = Object.assign(ts.createCompilerHost(options), { readFile: read });
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  const parse = host.getSourceFile;
  host.getSourceFile = (path, ...rest) => {
    if (!path.includes("/typescript/lib/")) return parse(path, ...rest);
    return libraries.get(path) ?? libraries.set(path, parse(path, ...rest)).get(path);
  };
  const program = ts.createProgram(only ? [only] : fileNames, options, host);
  const isChecked = ({ fileName }) => resolve(fileName).startsWith(resolve(only ?? dirname(project)));
  return program
    .getSourceFiles()
    .filter(isChecked)
    .flatMap((file) => ts.getPreEmitDiagnostics(program, file))
    .map(({ file, start, messageText }) => ({
      place: file && `${basename(file.fileName)}(${file.getLineAndCharacterOfPosition(start).line + 1})`,
      message: ts.flattenDiagnosticMessageText(messageText, " "),
    }));
}
