using System;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Sortie.Tests
{
    public static class AmountTests
    {
        public static void TheSharedCasesAreAnsweredAlike()
        {
            string[] cases = File.ReadAllLines("tests/golden/amounts.txt").Where(line => line[0] != '#').ToArray();
            Assert.True(cases.Length > 100);
            foreach (string line in cases)
            {
                string found;
                try
                {
                    found = Answer(line.Split('|'));
                }
                catch (SortieException refusal)
                {
                    found = refusal.Error.Name();
                }
                Assert.Equal(line, line.Substring(0, line.LastIndexOf('|') + 1) + found);
            }
        }

        public static void LongsConvertOrThrow()
        {
            Amount gold = 11;
            gold *= 3;
            long plain = gold + 1;
            Assert.Equal(34L, plain);
            Assert.Equal(9_223_372_036_854_000_000L, (long)(Amount)long.MaxValue);
            Assert.Contains("1e19", Assert.Refused(Error.AmountPastInteger, () => plain = Amount.Parse("1e19")));
            Assert.Equal(-9_223_372_036_854_000_000L, (long)(Amount)long.MinValue);
        }

        public static void DoublesAndPartsConvert()
        {
            Amount large = Amount.Parse("2.5e30");
            Assert.Equal(2.5e30, (double)large);
            Assert.Equal(2.5e30f, (float)large);
            Assert.Equal(large, (Amount)2.5e30);
            Assert.Equal((2.5, 30), (large.Mantissa, large.Exponent));
            Assert.Equal(large, Amount.FromParts(25, 29));
            Assert.Equal(0.25, large.Ratio(large * 4));
            Assert.Refused(Error.AmountNotANumber, () => large = (Amount)double.NaN);
        }

        public static void AmountsCompareAndAreStoredAsWords()
        {
            Amount small = 5, large = Amount.Parse("1e400"), same = Amount.FromWord(large.Word);
            Assert.True(small < large && large > 5 && small <= 5 && large >= same && large == same && small != large);
            Assert.True(!(large < same) && !(large > same) && !(large <= small) && !(small >= large));
            Assert.Equal(large, new[] { small, large, Amount.Zero }.Max());
            Assert.Equal("1e1000000", Amount.MaxValue.ToString());
            Assert.Throws<ArgumentOutOfRangeException>(() => Amount.FromWord(Amount.MaxValue.Word + 1));
            Assert.Throws<ArgumentOutOfRangeException>(() => small.Percent(-1));
        }

        public static void ADifferenceKeepsItsSignAtAnySize()
        {
            Amount large = Amount.Parse("2e400"), loss = large - (large * 3);
            Assert.Equal("-4e400 -4.00e400 -2e400 8e800", $"{loss} {loss.ToString(Notation.Scientific)} {loss + large} {loss * -large}");
            Assert.Equal((-4.0, 400, -2.0), (loss.Mantissa, loss.Exponent, loss.Ratio(large)));
            Assert.True(loss < -large && Amount.Min(loss, 0) == loss && Amount.Max(loss, 0) == 0 && loss.Percent(50) == -large);
            Assert.Equal(loss, Amount.FromWord(loss.Word));
            Assert.Equal(loss, Amount.FromParts(-4, 400));
            Assert.Equal(-2.5e30, (double)(Amount)(-2.5e30));
            Assert.True(!Games.InTheMeadow().TrySpend(loss, default, out Error error) && error == Error.OutOfRange);
        }

        public static void PastALongFormatsSumsAndDoublesStillWork()
        {
            Amount large = Amount.Parse("2e30");
            Assert.Equal("2e30 4e30", $"{large:N0} {new[] { large, large }.Sum()}");
            Assert.Equal((1e30, 0.5), (large * 0.5, (double)large / (large * 2)));
            Assert.Refused(Error.AmountPastInteger, () => large /= 2);
        }

        public static void TryParseNeverThrows()
        {
            Assert.True(Amount.TryParse("1e3", out Amount read) && read == 1000);
            Assert.True(!new[] { null, "lots", "1\0", "\ud800" }.Any(text => Amount.TryParse(text, out _)));
        }

        private static string Answer(string[] fields)
        {
            T Named<T>(int at) => (T)Enum.Parse(typeof(T), fields[at], ignoreCase: true);
            Amount At(int at) => Amount.Parse(fields[at]);
            return fields[0] switch
            {
                "parse" => Amount.Parse(fields[1], Named<Rounding>(2)).Word.ToString(),
                "print" => At(1).ToString(Named<Notation>(2), int.Parse(fields[3]), Named<Rounding>(4), fields[5]),
                "add" => (At(1) + At(2)).ToString(),
                "subtract" => Amount.Max(0, At(1) - At(2)).ToString(),
                "multiply" => (At(1) * At(2)).ToString(),
                "percent" => At(1).Percent(int.Parse(fields[2]), Named<Rounding>(3)).ToString(),
                "grow" => At(1).Grow(double.Parse(fields[2], CultureInfo.InvariantCulture), int.Parse(fields[3]), Named<Rounding>(4)).ToString(),
                _ => "no such call",
            };
        }
    }
}
