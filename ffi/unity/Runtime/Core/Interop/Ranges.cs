#nullable enable
using System;

namespace Sortie
{
    /// <summary>
    /// Each passes a call's status on, unless that is <see cref="Error.OutOfRange"/> because of this
    /// argument. Then it throws, and names the argument and its range.
    /// </summary>
    internal static class Ranges
    {
        internal static Error Naming(this Error status, string name, long value, Content content, Argument argument, bool allowsZero = false)
        {
            if (status != Error.OutOfRange || (allowsZero && value == 0)) return status;
            ArgumentRange range = content.ArgumentRange(argument);
            return status.Naming(name, value, range.Min, range.Max - range.Min + 1);
        }

        internal static Error Naming(this Error status, string name, Amount value) =>
            status == Error.OutOfRange && value < Amount.Zero
                ? throw new SortieException(status, $"{name} is {value}, but must be from 0 to {Amount.MaxValue}.")
                : status;

        internal static Error Naming(this Error status, string name, ReadOnlySpan<ItemStack> items, Content content, Argument argument)
        {
            for (int at = 0; status == Error.OutOfRange && at < items.Length; at++)
            {
                status.Naming($"{name}[{at}].{nameof(ItemStack.Count)}", items[at].Count, content, argument);
            }
            return status;
        }

        internal static Error Naming(this Error status, string name, long value, long first, long count)
        {
            if (status != Error.OutOfRange || (value >= first && value - first < count)) return status;
            FormattableString range = $"must be from {first} to {first + count - 1}";
            string rule = count > 0 ? FormattableString.Invariant(range) : "the content has none";
            throw new SortieException(status, FormattableString.Invariant($"{name} is {value}, but {rule}."));
        }
    }
}
