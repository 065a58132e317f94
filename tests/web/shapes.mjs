// Prints types of a script as TypeScript itself reads them: node shapes.mjs FILE NAME...

import ts from "typescript";

const [file, ...names] = process.argv.slice(2);
const options = { allowJs: true, strict: true, types: [], lib: ["lib.es5.d.ts"] };
const program = ts.createProgram([file], options);
const checker = program.getTypeChecker();
const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));

/** A value's alternatives, each with the JSON kind that tells it from the others. */
function alternatives(type) {
  const present = (type.isUnion() ? type.types : [type]).filter(
    ({ flags }) => !(flags & ts.TypeFlags.Undefined),
  );
  return Object.fromEntries(present.map(shape));
}

function shape(type) {
  if (type.flags & ts.TypeFlags.Null) return ["null", {}];
  if (type.flags & ts.TypeFlags.BooleanLike) return ["boolean", {}];
  if (type.flags & ts.TypeFlags.NumberLike) return ["number", {}];
  if (type.flags & ts.TypeFlags.StringLike) return ["string", { exactly: type.value }];
  if (checker.isArrayType(type)) return ["array", { each: alternatives(type.typeArguments[0]) }];
  const indexed = type.getStringIndexType();
  if (indexed) return ["object", { each: alternatives(indexed) }];
  return ["object", { keys: Object.fromEntries(type.getProperties().map(property)) }];
}

function property(symbol) {
  const [declaration] = symbol.declarations;
  const { line } = declaration.getSourceFile().getLineAndCharacterOfPosition(declaration.pos);
  const details = {
    place: `${symbol.name} (line ${line + 1})`,
    optional: Boolean(symbol.flags & ts.SymbolFlags.Optional),
    value: alternatives(checker.getTypeOfSymbol(symbol)),
  };
  return [symbol.name, details];
}

const declared = (name) => checker.getDeclaredTypeOfSymbol(exported.find((one) => one.name === name));
console.log(JSON.stringify(Object.fromEntries(names.map((name) => [name, alternatives(declared(name))]))));
