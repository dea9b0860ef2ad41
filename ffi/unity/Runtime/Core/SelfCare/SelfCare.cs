#nullable enable

namespace Sortie
{
    /// <summary>The game's side of the self-care loop.</summary>
    public interface ISelfCareHost
    {
        /// <summary>The player as he is now, with the effect of the last step.</summary>
        SelfCareObservation Observe();

        /// <summary>Answers a look-up, as its kind says. 0 always means no or none.</summary>
        ulong LookUp(in SelfCareStep step);

        /// <summary>Carries out an action, or shows a notice or journal event.</summary>
        void CarryOut(in SelfCareStep step);
    }

    /// <summary>One player's self-care loop.</summary>
    public sealed unsafe partial class SelfCare
    {
        private long[] Storage { get; }

        /// <summary>A loop with the default configuration.</summary>
        public SelfCare() : this(SelfCareConfig.Default()) { }

        /// <summary>A loop at its start, with every timer ready.</summary>
        public SelfCare(SelfCareConfig config)
        {
            SortieLibrary.Require(Features.SelfCare);
            uint size = Native.sortie_self_care_size();
            Storage = Buffers.Storage(size);
            fixed (void* care = Storage) Guard.Ok(Native.sortie_self_care_init(care, size, &config));
        }

        /// <summary>Call once a frame. It steps until the loop lets the game run.</summary>
        /// <returns><see cref="SelfCareStepKind.EndOfPass"/>, <see cref="SelfCareStepKind.Wait"/> or <see cref="SelfCareStepKind.Blocked"/>.</returns>
        public SelfCareStepKind Run(ISelfCareHost host)
        {
            while (true)
            {
                SelfCareStep step = Step(host.Observe());
                if (step.Yields) return step.Kind;
                if (step.NeedsAnswer) AnswerFrom(host, step);
                else host.CarryOut(step);
            }
        }

        // A look-up that throws is answered with "none", or every later frame would fail as unanswered.
        private void AnswerFrom(ISelfCareHost host, in SelfCareStep step)
        {
            try
            {
                Answer(host.LookUp(step));
            }
            catch
            {
                Answer(0);
                throw;
            }
        }
    }
}
