using System.Collections.Generic;

namespace Sortie.Tests
{
    /// <summary>An inventory that a server keeps, with an account for each kingdom's seed.</summary>
    internal sealed class Profile
    {
        internal Amount Gold;
        internal long Items, Broth;
        internal Dictionary<ulong, Account> Accounts = new Dictionary<ulong, Account>();
    }

    /// <summary>What a profile has had from one kingdom: the last receipt taken, and the last report paid twice.</summary>
    internal sealed class Account
    {
        internal long Credited, CreditedAtMs, Doubled, FoodsGiven;
    }

    /// <summary>Two records that cannot be written together. A write that fails must throw.</summary>
    internal interface IDatabase
    {
        byte[] LoadGame();
        void SaveGame(byte[] save);
        Profile LoadProfile();
        void SaveProfile(Profile profile);
    }

    /// <summary>Moves goods between a kingdom and a profile exactly once, wherever it is stopped.</summary>
    internal sealed class Inventory
    {
        private readonly IDatabase _database;
        private readonly Kingdom _kingdom;
        private readonly Profile _profile;
        private readonly Account _account;

        internal Inventory(Content content, IDatabase database, long nowMs)
        {
            (_database, _kingdom, _profile) = (database, new Kingdom(content, seed: 0), database.LoadProfile());
            byte[] save = database.LoadGame();
            _kingdom.Load(save);
            SaveInfo info = SaveInfo.Read(save);
            _profile.Accounts.TryAdd(info.Seed, new Account());
            _account = _profile.Accounts[info.Seed];

            if (info.Receipts < _account.Credited) DropWhatWasPaid();
            // Only if a crash came between paying and acknowledging. It must precede the first settlement.
            if (_kingdom.Peek().Number == _account.Doubled) _kingdom.Acknowledge(_account.Doubled);
            CreditReceipts();
            RefundUneatenFood();
            _kingdom.Settle(nowMs);
        }

        private void DropWhatWasPaid()
        {
            EmptyTheSacks(_account.CreditedAtMs);
            _kingdom.Acknowledge(_kingdom.Peek().Number);
            _account.Credited = _kingdom.Ledger().Receipts;
            _account.Doubled = 0;
        }

        internal void Collect(long nowMs)
        {
            EmptyTheSacks(nowMs);
            _database.SaveGame(_kingdom.Save());
            CreditReceipts();
        }

        private void EmptyTheSacks(long atMs)
        {
            for (int slot = 0; slot < Constants.Warriors; slot++)
            {
                if (_kingdom.TrySnapshot(slot, out _)) _kingdom.CollectForHost(atMs, slot);
            }
        }

        private void CreditReceipts()
        {
            for (int slot = 0; slot < Constants.Warriors; slot++)
            {
                Receipt receipt = _kingdom.LastReceipt(slot);
                if (!receipt.ForHost || receipt.Number <= _account.Credited) continue;
                _profile.Gold += receipt.Gold;
                _profile.Items += receipt.Drops; // By item: ReceiptItems.
                _account.CreditedAtMs = receipt.AtMs;
            }
            _account.Credited = _kingdom.Ledger().Receipts;
            _database.SaveProfile(_profile);
        }

        internal void DoubleIt()
        {
            Unseen night = _kingdom.Peek();
            _database.SaveGame(_kingdom.Save());
            _profile.Gold += night.Report.Total.Gold;
            _profile.Items += night.Report.Total.Drops; // By item: PeekItems.
            _account.Doubled = night.Number;
            _database.SaveProfile(_profile);
            _kingdom.Acknowledge(night.Number);
            _database.SaveGame(_kingdom.Save());
        }

        internal void Feed(long nowMs, int slot)
        {
            _profile.Broth--;
            _account.FoodsGiven++;
            _database.SaveProfile(_profile);
            bool isFed = _kingdom.TryFeedFromHost(nowMs, slot, "bone_broth", out _);
            _database.SaveGame(_kingdom.Save());
            if (!isFed) RefundUneatenFood();
        }

        private void RefundUneatenFood()
        {
            long eaten = _kingdom.Ledger().HostFoods;
            _profile.Broth += _account.FoodsGiven - eaten;
            _account.FoodsGiven = eaten;
            _database.SaveProfile(_profile);
        }
    }
}
