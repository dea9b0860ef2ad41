using System.IO;

namespace Sortie.Tests
{
    /// <summary>For the tables of tests/hosts/curves. The arithmetic is tested in Rust.</summary>
    internal static class CurveTests
    {
        public static void ACurveIsReadAtAnyN()
        {
            Content content = Content.Open(File.ReadAllBytes("tests/golden/curves.pack"));
            Assert.Equal((1.55, 3600.0), (content.CurveValue("hp", 2), content.CurveValue("ranks", 225)));
            Assert.Equal<Amount>(16, content.CurveScale("hp", 10, 2, Rounding.Nearest));
            Assert.Equal<Amount>(15, content.CurveScale("hp", 10, 2, Rounding.Down));
            Assert.Equal(Amount.Parse("2e503"), content.CurveScale("vast", Amount.Parse("2e100"), 2, Rounding.Down));

            Assert.Contains("\"mp\"", Assert.Refused(Error.UnknownCurve, () => content.CurveValue("mp", 1)));
            Assert.Contains("2147483647", Assert.Refused(Error.OutOfRange, () => content.CurveValue("hp", 0)));
            Assert.Refused(Error.OutOfRange, () => content.CurveScale("hp", 10, -1, Rounding.Down));
        }
    }
}
