using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Sortie.Tests
{
    /// <summary>Source that takes an amount for a <c>long</c> means the same. The two methods have one body.</summary>
    internal static class AmountAsLongTests
    {
        public static void TheSameSourceGivesTheSameResults()
        {
            foreach ((long gold, long price) in new[] { (1_234_567L, 40L), (3L, 1000L), (80_000_000_000_001L, 16_777_217L) })
            {
                Assert.Equal(string.Join("\n", WithLongs(gold, price)), string.Join("\n", WithAmounts(gold, price)));
            }
        }

        public static void BoxingAndResultsPast2To53AreWhereTheyDiffer()
        {
            Amount gold = 5;
            Assert.True(!Equals(5L, gold) && Equals(5L, (long)gold));
            Assert.Equal<long>(10_000_000_000_000_000, 10_000_000_000_000_000 + gold);
            Assert.Equal(10_000_000_000_000_005, 10_000_000_000_000_000 + (long)gold);
        }

        private static string[] WithLongs(long gold, long price)
        {
            var left = gold;
            left -= price;
            left++;
            long total = 7;
            total += gold;
            var all = new[] { gold, price };
            var named = new Dictionary<long, string> { [gold] = "gold" };
            string kind;
            switch (price) { case 0: kind = "free"; break; default: kind = "dear"; break; }
            return new[]
            {
                $"{price - gold} {-gold} {left} {total} {gold * -2} {5 - gold} {Math.Abs(price - gold)} {Math.Sign(price - gold)}",
                $"{gold / 7} {gold % 7} {(price - gold) / 7} {gold / price} {gold * 100 / price} {gold >> 1} {gold & 255}",
                $"{(int)gold} {(uint)gold} {(ulong)gold} {(short)gold} {(byte)gold} {(float)gold:R} {(double)gold:R} {(decimal)gold}",
                $"{gold * 1.5:R} {gold * 1.5f:R} {gold / 2.0:R} {(float)price / gold:R} {gold * 1.5m} {Math.Log10(gold):R} {(long)(gold * 0.1)}",
                $"{Math.Max(gold, 0)} {Math.Min(gold, price)} {Math.Max(0, price - gold)} {Math.Max(gold, 1.5):R} {Math.Clamp(gold, 0, 99)}",
                $"{all.Sum()} {all.Sum(it => it)} {all.Average():R} {all.Average(it => it):R} {all.Max()} {all.Min(it => it)} {all.OrderBy(it => it).First()}",
                $"{gold:N0} {gold,20} {gold:D12} {price - gold:+#;-#;0} {gold:X} {gold.ToString("N0")} {gold.ToString(CultureInfo.InvariantCulture)} " + gold,
                string.Format(new NumberFormatInfo { NumberGroupSeparator = "." }, "{0:N0}", gold) + new StringBuilder().Append(gold),
                $"{gold > 0} {gold == 0} {price - gold < 0} {price < total} {gold <= long.MaxValue} {gold > 0.5} {total != gold} {gold > -1}",
                $"{price.Equals(40)} {price.Equals(40L)} {40L.Equals(price)} {gold.CompareTo(40)} {gold.GetHashCode()} {named[gold]} {kind}",
                $"{(gold > price ? gold : 0)} {Convert.ToInt64(gold)} {(long?)gold} {TimeSpan.FromTicks(gold)} {new List<long> { gold }[0]}",
            };
        }

        private static string[] WithAmounts(Amount gold, Amount price)
        {
            var left = gold;
            left -= price;
            left++;
            long total = 7;
            total += gold;
            var all = new[] { gold, price };
            var named = new Dictionary<long, string> { [gold] = "gold" };
            string kind;
            switch (price) { case 0: kind = "free"; break; default: kind = "dear"; break; }
            return new[]
            {
                $"{price - gold} {-gold} {left} {total} {gold * -2} {5 - gold} {Math.Abs(price - gold)} {Math.Sign(price - gold)}",
                $"{gold / 7} {gold % 7} {(price - gold) / 7} {gold / price} {gold * 100 / price} {gold >> 1} {gold & 255}",
                $"{(int)gold} {(uint)gold} {(ulong)gold} {(short)gold} {(byte)gold} {(float)gold:R} {(double)gold:R} {(decimal)gold}",
                $"{gold * 1.5:R} {gold * 1.5f:R} {gold / 2.0:R} {(float)price / gold:R} {gold * 1.5m} {Math.Log10(gold):R} {(long)(gold * 0.1)}",
                $"{Math.Max(gold, 0)} {Math.Min(gold, price)} {Math.Max(0, price - gold)} {Math.Max(gold, 1.5):R} {Math.Clamp(gold, 0, 99)}",
                $"{all.Sum()} {all.Sum(it => it)} {all.Average():R} {all.Average(it => it):R} {all.Max()} {all.Min(it => it)} {all.OrderBy(it => it).First()}",
                $"{gold:N0} {gold,20} {gold:D12} {price - gold:+#;-#;0} {gold:X} {gold.ToString("N0")} {gold.ToString(CultureInfo.InvariantCulture)} " + gold,
                string.Format(new NumberFormatInfo { NumberGroupSeparator = "." }, "{0:N0}", gold) + new StringBuilder().Append(gold),
                $"{gold > 0} {gold == 0} {price - gold < 0} {price < total} {gold <= long.MaxValue} {gold > 0.5} {total != gold} {gold > -1}",
                $"{price.Equals(40)} {price.Equals(40L)} {40L.Equals(price)} {gold.CompareTo(40)} {gold.GetHashCode()} {named[gold]} {kind}",
                $"{(gold > price ? gold : 0)} {Convert.ToInt64(gold)} {(long?)gold} {TimeSpan.FromTicks(gold)} {new List<long> { gold }[0]}",
            };
        }
    }
}
