// Checks a request against the schema. The protobuf library would pass over a misspelt field, and
// so solve a puzzle without one of its rules.

import { type DescField, type DescMessage, type Message, ScalarType, create } from "@bufbuild/protobuf";
import { Code } from "@connectrpc/connect";

import { failure } from "./errors.js";

/** As deep as the server reads JSON. */
const MAX_DEPTH = 32;
const INT32 = 2 ** 31;

export function toRequest(schema: DescMessage, fields: unknown): Message {
  const fault = faultInMessage(schema, fields, 0);
  if (fault) throw failure(`request${fault}`, Code.InvalidArgument, "MALFORMED_REQUEST");
  return create(schema, plain(fields) as Record<string, unknown>);
}

/** A message that was spread and changed still claims to be whole, and `create` would believe it. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain);
  if (typeof value !== "object" || !value || value instanceof Uint8Array) return value;
  const copy: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(value)) if (field != null && name !== "$typeName") copy[name] = name === "$unknown" ? field : plain(field);
  return copy;
}

/** Throws at an option that is not `known`, as one that was passed over would seem to be in force. */
export function checkOptions(options: object, ...known: string[]): void {
  const isPlain = typeof options === "object" && options && !(options instanceof AbortSignal);
  const unknown = isPlain ? Object.keys(options).find((name) => !known.includes(name)) : `${options}`;
  if (unknown !== undefined) throw new TypeError(`${unknown} is no option; expected an object with any of ${known.join(", ")}`);
}

/** A fault is the rest of a path and a cause, such as ".board: expected an object". */
function faultInMessage(schema: DescMessage, fields: unknown, depth: number): string | undefined {
  if (typeof fields !== "object" || !fields || Symbol.iterator in fields) return `: expected an object, a ${schema.name}`;
  if (depth > MAX_DEPTH) return ": it is nested too deeply";
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined || value === null || name.startsWith("$")) continue;
    const fault = Object.hasOwn(schema.field, name)
      ? faultInField(schema.field[name], value, depth)
      : `: a ${schema.name} has no such field, only ${Object.keys(schema.field).join(", ")}`;
    if (fault) return `.${name}${fault}`;
  }
  return undefined;
}

function faultInField(field: DescField, value: unknown, depth: number): string | undefined {
  if (field.fieldKind !== "list") return faultInValue(field, value, depth);
  if (!Array.isArray(value)) return ": expected an array";
  for (let index = 0; index < value.length; index++) {
    const fault = faultInValue(field, value[index], depth);
    if (fault) return `[${index}]${fault}`;
  }
  return undefined;
}

function faultInValue(field: DescField, value: unknown, depth: number): string | undefined {
  if (field.message) return faultInMessage(field.message, value, depth + 1);
  const expect = (isRight: boolean, what: string): string | undefined => (isRight ? undefined : `: expected ${what}`);
  const isWhole = (min: number, end: number): boolean =>
    typeof value === "number" && Number.isInteger(value) && value >= min && value < end;
  if (field.enum) {
    return expect(isWhole(0, INT32), `a number such as ${field.enum.name}.${field.enum.values[1].localName}`);
  }
  switch (field.scalar) {
    case ScalarType.STRING:
      return expect(typeof value === "string", "a string");
    case ScalarType.BOOL:
      return expect(typeof value === "boolean", "true or false");
    case ScalarType.BYTES:
      return expect(value instanceof Uint8Array, "a Uint8Array");
    case ScalarType.DOUBLE:
      return expect(typeof value === "number", "a number");
    case ScalarType.UINT32:
      return expect(isWhole(0, 2 * INT32), "a whole number from 0, of 32 bits");
    case ScalarType.UINT64: {
      const isBig = typeof value === "bigint" && value === BigInt.asUintN(64, value);
      return expect(isBig || isWhole(0, Number.MAX_SAFE_INTEGER + 1), "a whole number from 0, of 64 bits");
    }
    default:
      return expect(isWhole(-INT32, INT32), "a whole number of 32 bits");
  }
}
