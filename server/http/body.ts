/** Reading a request's body, within limits on its size, the time that it takes to arrive and its sender's share. */
import { Buffer } from "node:buffer";
import * as v from "valibot";
import { quote } from "../../engine/errors.ts";
import { HttpError } from "./responses.ts";
import type { Share } from "./share.ts";

const BODY_LIMIT = 64 * 1024;
const BODY_MS = 30_000;
/** Copying a far deeper value to a worker would overflow the stack. */
const MAX_DEPTH = 32;
/** A megabyte of tiny fields would take a fifth of a second to parse. */
const MAX_FIELDS = 1000;

/** Whose share pays for each request's body. The middleware fills it in, which spares the routes passing it on. */
export const PAYERS = new WeakMap<Request, Share>();

async function readBytes(req: Request, limit: number): Promise<Buffer<ArrayBuffer>> {
  const tooLarge = (): HttpError =>
    new HttpError(
      413,
      "too_large",
      `The request is too large: the limit is ${Math.floor(limit / 1024)} KB.`,
      { reason: "tooLarge", kilobytes: Math.floor(limit / 1024) },
    );
  const announced = Number(req.headers.get("content-length")) || 0;
  if (announced > limit) throw tooLarge();
  PAYERS.get(req)?.receive(announced);
  if (!req.body) return Buffer.alloc(0);
  const reader = req.body.getReader();
  const late = Promise.withResolvers<never>();
  const timer = setTimeout(
    () =>
      late.reject(
        new HttpError(408, "too_slow", `The request did not arrive in ${BODY_MS / 1000} s.`, {
          reason: "tooSlow",
          seconds: BODY_MS / 1000,
        }),
      ),
    BODY_MS,
  );
  const chunks: Uint8Array[] = [];
  try {
    for (let size = 0;;) {
      const { done, value } = await Promise.race([reader.read(), late.promise]);
      if (done) return Buffer.concat(chunks);
      if ((size += value.length) > limit) throw tooLarge();
      PAYERS.get(req)?.receive(size);
      chunks.push(value);
    }
  } catch (error) {
    throw error instanceof HttpError
      ? error
      : new HttpError(400, "bad_body", "The request was cut short.", { reason: "cutShort" });
  } finally {
    clearTimeout(timer);
  }
}

function describe(issue: v.BaseIssue<unknown>, whole: string): string {
  const path = v.getDotPath(issue);
  const field = path ? `The field ${quote(path)}` : whole;
  if (issue.input === undefined) return `${field} is missing.`;
  // A message of the schema's own continues the sentence, as in "must be a time".
  if (issue.message.startsWith("must ")) return `${field} ${issue.message}.`;
  const received = issue.received.length > 40
    ? `${issue.received.slice(0, 40).toWellFormed()}…`
    : issue.received;
  if (issue.expected === null) {
    return `${field} is not a valid ${issue.type.replaceAll("_", " ")}: ${received}.`;
  }
  return `${field} must ${
    issue.type.endsWith("length") ? "have length" : "be"
  } ${issue.expected}, not ${received}.`;
}

/** `value` as `schema` reads it. Throws a 400 that names the first field that is wrong, or else `whole`. */
export function parseWith<S extends v.GenericSchema>(
  schema: S,
  value: unknown,
  whole = "The body",
): v.InferOutput<S> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new HttpError(400, "bad_request", describe(result.issues[0], whole));
}

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => isShallow(part, depth - 1));
}

/** The body as JSON that fits `schema`, whatever its Content-Type says. `limit` is in bytes. */
export async function readJson<S extends v.GenericSchema>(
  req: Request,
  schema: S,
  limit = BODY_LIMIT,
): Promise<v.InferOutput<S>> {
  const text = new TextDecoder().decode(await readBytes(req, limit));
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new HttpError(400, "bad_json", `The body is not JSON: ${(error as Error).message.toWellFormed()}.`);
  }
  if (!isShallow(value, MAX_DEPTH)) {
    throw new HttpError(400, "bad_json", `The JSON is nested too deeply: the limit is ${MAX_DEPTH} levels.`);
  }
  return parseWith(schema, value);
}

function countOf(bytes: Buffer, separator: string, most: number): number {
  let count = 0;
  for (let at = bytes.indexOf(separator); at >= 0 && count < most; at = bytes.indexOf(separator, at + 1)) {
    count++;
  }
  return count;
}

/** The body as a form, URL-encoded or multipart. `limit` is in bytes. */
export async function readForm(req: Request, limit = BODY_LIMIT): Promise<FormData> {
  const bytes = await readBytes(req, limit);
  if (bytes.length === 0) return new FormData();
  // Deno parses the type in quadratic time. A boundary has at most 70 characters.
  const type = req.headers.get("content-type")?.slice(0, 200) ?? "";
  if (countOf(bytes, /multipart/i.test(type) ? "\r\n--" : "&", MAX_FIELDS) === MAX_FIELDS) {
    throw new HttpError(413, "too_large", `The form has too many fields: the limit is ${MAX_FIELDS}.`);
  }
  try {
    return await new Response(bytes, { headers: { "content-type": type } }).formData();
  } catch {
    throw new HttpError(400, "bad_form", "The body is not a form, either URL-encoded or multipart.");
  }
}

/** A form's text field, or "" if it has none. */
export function formText(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value : "";
}
