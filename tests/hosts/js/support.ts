import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SortieError, type Status } from "sortie-core";

/** The tests run outside the checkout, on the installed tarball. */
export const fromCheckout = (path: string) => readFileSync(join(process.env.CHECKOUT ?? "", path));

export function assertRefused(code: Status, call: () => unknown, says = ""): void {
  assert.throws(call, (error) => {
    assert.ok(error instanceof SortieError, String(error));
    assert.equal(error.code, code);
    assert.ok(error.message.includes(says), error.message);
    return true;
  });
}
