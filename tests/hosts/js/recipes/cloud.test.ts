import assert from "node:assert/strict";
import { test } from "node:test";
import { meetTheCloudSave } from "../cookbook/cloud.js";
import { deliverAChest } from "../cookbook/purchases.js";
import { Device, Game, HOUR_MS, pack, SAVE } from "./game.js";

for (const takesTheCloud of [false, true]) {
  test(`no purchase is lost unasked, and the player is asked once: ${takesTheCloud}`, async () => {
    const [phone, stale] = [await Game.open(), new Device()];
    let cloud: Uint8Array = phone.session.export();
    let asked = 0;
    stale.write(SAVE, cloud);
    const upload = (save: Uint8Array) => {
      cloud = save;
    };
    const ask = async () => {
      asked++;
      return takesTheCloud;
    };
    const meet = (game: Game) => meetTheCloudSave(game.session, cloud, upload, ask);
    await deliverAChest(phone.session, phone.extras, "first", () => {});
    await meet(phone);

    // The stale tablet has fought an hour longer.
    stale.timeMs += HOUR_MS;
    const tablet = await Game.open(pack("small"), stale);
    await meet(tablet);
    assert.deepEqual([tablet.gold, tablet.extras.gems, asked], [5000, 100, 0]);

    await deliverAChest(phone.session, phone.extras, "second", () => {});
    await meet(phone);
    tablet.kingdom.grant(1);
    await meet(tablet);
    await meet(phone);
    const gold = takesTheCloud ? 10_000 : 5001;
    assert.deepEqual([phone.gold, tablet.gold, asked], [gold, gold, 1]);
  });
}

test("a cloud save that cannot be read is not overwritten", async () => {
  const { session } = await Game.open();
  const never = () => assert.fail();
  await assert.rejects(meetTheCloudSave(session, new Uint8Array(20), never, never), {
    code: "not_a_save",
  });
});
