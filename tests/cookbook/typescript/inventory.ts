// Moves goods between a kingdom and a profile exactly once, wherever it is stopped.
import { type Amount, type Content, Kingdom, saveInfo, WARRIORS } from "sortie-core";

/** An inventory that a server keeps, with an account for each kingdom's seed. */
export interface Profile {
  gold: Amount;
  items: number;
  broth: number;
  accounts: Record<string, Account>;
}

/** What a profile has had from one kingdom: the last receipt taken, and the last report paid twice. */
export interface Account {
  credited: number;
  creditedAtMs: number;
  doubled: number;
  foodsGiven: number;
}

/** Two records that cannot be written together. A write that fails must reject. */
export interface Database {
  loadGame(): Promise<Uint8Array>;
  saveGame(save: Uint8Array): Promise<void>;
  loadProfile(): Promise<Profile>;
  saveProfile(profile: Profile): Promise<void>;
}

export class Inventory {
  private constructor(
    readonly database: Database,
    readonly kingdom: Kingdom,
    readonly profile: Profile,
    readonly account: Account,
  ) {}

  static async open(content: Content, database: Database, nowMs: number) {
    const [save, profile] = [await database.loadGame(), await database.loadProfile()];
    const kingdom = new Kingdom(content, 0);
    kingdom.load(save);
    const { seed, receipts } = saveInfo(save);
    profile.accounts[`${seed}`] ??= { credited: 0, creditedAtMs: 0, doubled: 0, foodsGiven: 0 };
    const account = profile.accounts[`${seed}`];
    const inventory = new Inventory(database, kingdom, profile, account);

    if (receipts < account.credited) inventory.#dropWhatWasPaid();
    // Only if a crash came between paying and acknowledging. It must precede the first settlement.
    if (kingdom.peek().number === account.doubled) kingdom.acknowledge(account.doubled);
    await inventory.#creditReceipts();
    await inventory.#refundUneatenFood();
    kingdom.settle(nowMs);
    return inventory;
  }

  #dropWhatWasPaid() {
    const { kingdom, account } = this;
    this.#emptyTheSacks(account.creditedAtMs);
    kingdom.acknowledge(kingdom.peek().number);
    account.credited = kingdom.ledger().receipts;
    account.doubled = 0;
  }

  async collect(nowMs: number) {
    this.#emptyTheSacks(nowMs);
    await this.database.saveGame(this.kingdom.save());
    await this.#creditReceipts();
  }

  #emptyTheSacks(atMs: number) {
    for (let slot = 0; slot < WARRIORS; slot++) {
      if (this.kingdom.trySnapshot(slot)) this.kingdom.collectForHost(atMs, slot);
    }
  }

  async #creditReceipts() {
    const { database, kingdom, profile, account } = this;
    for (let slot = 0; slot < WARRIORS; slot++) {
      const receipt = kingdom.lastReceipt(slot);
      if (!receipt.forHost || receipt.number <= account.credited) continue;
      profile.gold = profile.gold.add(receipt.gold);
      profile.items += receipt.drops; // By item: receiptItems.
      account.creditedAtMs = receipt.atMs;
    }
    account.credited = kingdom.ledger().receipts;
    await database.saveProfile(profile);
  }

  async doubleIt() {
    const { database, kingdom, profile, account } = this;
    const night = kingdom.peek();
    await database.saveGame(kingdom.save());
    profile.gold = profile.gold.add(night.report.total.gold);
    profile.items += night.report.total.drops; // By item: peekItems.
    account.doubled = night.number;
    await database.saveProfile(profile);
    kingdom.acknowledge(night.number);
    await database.saveGame(kingdom.save());
  }

  async feed(nowMs: number, slot: number) {
    const { database, kingdom, profile, account } = this;
    profile.broth--;
    account.foodsGiven++;
    await database.saveProfile(profile);
    const fed = kingdom.tryFeedFromHost(nowMs, slot, "bone_broth");
    await database.saveGame(kingdom.save());
    if (!fed.ok) await this.#refundUneatenFood();
  }

  async #refundUneatenFood() {
    const { database, kingdom, profile, account } = this;
    const eaten = kingdom.ledger().hostFoods;
    profile.broth += account.foodsGiven - eaten;
    account.foodsGiven = eaten;
    await database.saveProfile(profile);
  }
}
