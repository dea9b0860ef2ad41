import { SortieError } from "./errors.js";
import { AMOUNT_MAX, type Notation, type Rounding } from "./generated/enums.js";
import * as calls from "./generated/internal.js";
import { attempt } from "./internal/refusal.js";
import { mistyped } from "./internal/values.js";

/** The form of break_infinity's `Decimal`: `mantissa` times ten to the `exponent`. */
export interface AmountParts {
  readonly mantissa: number;
  readonly exponent: number;
}

/** All that a call takes as an amount. See `Amount.from`. */
export type AmountLike = Amount | AmountParts | number | bigint | string;

/** How an amount is printed. */
export interface AmountStyle {
  /** 1 to 16 significant digits. By default there are three, or two groups. */
  digits?: number;
  /** "down" by default. Round a price up. */
  rounding?: Rounding;
  /** For groups: the names of 10^4, 10^8 and on, with commas between. */
  units?: string;
}

/**
 * A whole number from 0 to 1e1000000: exact up to 2^53 - 1, and to 13 significant digits past it. It
 * never changes. Arithmetic rounds down, and stops at 0 and at `Amount.max`.
 */
export class Amount {
  /** The word, as a number while it is one, since a poll reads dozens. */
  private value: number | bigint;

  /** As `Amount.from`. */
  constructor(value: AmountLike) {
    const isExact = Number.isSafeInteger(value) && (value as number) >= 0;
    // Math.abs, for -0.
    this.value = isExact ? Math.abs(value as number) : Amount.from(value).value;
  }

  /** Nothing. */
  static get zero(): Amount {
    return new Amount(0);
  }

  /** 1e1000000, where every result stops. */
  static get max(): Amount {
    return Amount.fromWord(AMOUNT_MAX);
  }

  /** A fraction is refused. Past 2^53 - 1, a number gives the nearest amount, and text or a bigint rounds down. Parts give the nearest. */
  static from(value: AmountLike): Amount {
    return Amount.named(value, "The amount");
  }

  /** @internal */
  static named(value: AmountLike, name: string): Amount {
    if (value instanceof Amount) return value;
    if (typeof value === "number") {
      if (Number.isSafeInteger(value) && value >= 0) return new Amount(value);
      // `multiply(1.5)` must not double.
      if (!Number.isInteger(value) && Number.isFinite(value)) {
        throw new SortieError("out_of_range", `${name} is ${value}, but must be a whole number.`);
      }
      const made = attempt(() => calls.amountFromDouble(value));
      if (made.ok) return made.value;
      throw new SortieError(made.error.code, `${name} is ${value}.`);
    }
    if (typeof value === "string") return Amount.parse(value);
    if (typeof value === "bigint") {
      // The library reads 255 bytes of text, and keeps far fewer digits.
      const digits = String(value);
      return Amount.parse(`${digits.slice(0, 32)}e${Math.max(0, digits.length - 32)}`);
    }
    if (typeof value?.mantissa !== "number") throw mistyped(value, name, "an amount");
    return calls.amountFromParts(value.mantissa, value.exponent);
  }

  /** The amount nearest to a mantissa times ten to an exponent. */
  static fromParts(mantissa: number, exponent: number): Amount {
    return calls.amountFromParts(mantissa, exponent);
  }

  /** The amount that has this `word`. */
  static fromWord(word: bigint): Amount {
    if (typeof word !== "bigint") throw mistyped(word, "word", "a bigint");
    if (word < 0n || word > AMOUNT_MAX) {
      throw new SortieError(
        "out_of_range",
        `word is ${word}, but must be from 0 to ${AMOUNT_MAX}.`,
      );
    }
    const made = new Amount(0);
    made.value = word <= Number.MAX_SAFE_INTEGER ? Number(word) : word;
    return made;
  }

  /** Reads a whole number such as "1500", "2.5E+20" or "1e400". The rounding is for digits after the 13th, past 2^53 - 1. */
  static parse(text: string, rounding: Rounding = "down"): Amount {
    return calls.amountParse(text, rounding);
  }

  /** `parse` for what a player typed: undefined if that is no amount. */
  static tryParse(text: string, rounding: Rounding = "down"): Amount | undefined {
    const parsed = attempt(() => Amount.parse(text, rounding));
    return parsed.ok ? parsed.value : undefined;
  }

  /** Its form in a save. Words compare as their amounts do, and up to 2^53 - 1 the word is the number. */
  get word(): bigint {
    return BigInt(this.value);
  }

  /** What stands before the exponent in scientific notation: from 1 to under 10, or 0. */
  get mantissa(): number {
    return calls.amountMantissa(this);
  }

  /** The power of ten of the first digit. That of 0 is 0. */
  get exponent(): number {
    return calls.amountExponent(this);
  }

  /** The sum. */
  add(other: AmountLike): Amount {
    return calls.amountAdd(this, other);
  }

  /** The difference, or 0 if `other` is the greater. */
  subtract(other: AmountLike): Amount {
    return calls.amountSubtract(this, other);
  }

  /** The product. For a fraction, use `percent` or `grow`. */
  multiply(other: AmountLike): Amount {
    return calls.amountMultiply(this, other);
  }

  /** So many hundredths of this: 150 adds a half. */
  percent(percent: number, rounding: Rounding = "down"): Amount {
    return calls.amountPercent(this, percent, rounding);
  }

  /** This times a factor to a power, such as a price after so many ranks. 1.15 is exactly 1.15. */
  grow(factor: number, power: number, rounding: Rounding = "down"): Amount {
    return calls.amountGrow(this, factor, power, rounding);
  }

  /** This divided by another, for a gauge. It is 0 if `whole` is. */
  ratio(whole: AmountLike): number {
    return calls.amountRatio(this, whole);
  }

  /** -1, 0 or 1, as this is less than, equal to or greater than `other`. */
  compare(other: AmountLike): number {
    const { value } = Amount.named(other, "other");
    return Number(this.value > value) - Number(this.value < value);
  }

  /** Whether they are the same amount. `===` compares the objects. */
  equals(other: AmountLike): boolean {
    return this.compare(other) === 0;
  }

  /** The nearest number, which is Infinity past about 1.8e308. */
  toNumber(): number {
    return typeof this.value === "number" ? this.value : calls.amountToDouble(this);
  }

  /** By default every digit, so that it parses to itself. */
  toString(notation: Notation = "full", style: AmountStyle = {}): string {
    return calls.amountPrint(
      this,
      notation,
      style.digits ?? 0,
      style.rounding ?? "down",
      style.units,
    );
  }

  /** Its full text, since a JSON number cannot hold every amount. */
  toJSON(): string {
    return this.toString();
  }

  /** As a Date is: a number for `<` and `Number()`, and text for `+`. */
  [Symbol.toPrimitive](hint: string): number | string {
    if (hint !== "number") return this.toString();
    const number = this.toNumber();
    // Two such amounts would compare as equal.
    if (number === Infinity)
      throw new RangeError(`${this} is too large for a number. Use compare.`);
    return number;
  }
}
