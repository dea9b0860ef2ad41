using System;
using System.Linq;
using System.Reflection;

namespace Sortie.Tests
{
    /// <summary>
    /// Runs every public method of every class named *Tests. With an argument, it instead
    /// uses the library for the first time and prints why it cannot.
    /// </summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            if (arguments.Length > 0)
            {
                Action firstUse = arguments[0] == "volley" ? () => VolleyTuning.Default() : (Action)(() => Content.Builtin());
                Console.WriteLine(Assert.Throws<SortieLibraryException>(firstUse).Message);
                return 0;
            }

            MethodInfo[] tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .ToArray();
            int failed = tests.Count(test => !Passes(test));
            Console.WriteLine($"{tests.Length - failed} passed, {failed} failed");
            return failed == 0 && tests.Length > 0 ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED {test.DeclaringType?.Name}.{test.Name}: {failure.InnerException}");
                return false;
            }
        }
    }
}
