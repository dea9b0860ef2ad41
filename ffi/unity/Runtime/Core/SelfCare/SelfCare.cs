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
    public sealed unsafe class SelfCare
    {
        private readonly long[] _storage;

        /// <summary>A loop with the default configuration.</summary>
        public SelfCare() : this(SelfCareConfig.Default()) { }

        /// <summary>A loop at its start, with every timer ready.</summary>
        public SelfCare(SelfCareConfig config)
        {
            SortieLibrary.Require(Features.SelfCare);
            uint size = Native.sortie_self_care_size();
            _storage = Buffers.Storage(size);
            fixed (void* care = _storage) Guard.Ok(Native.sortie_self_care_init(care, size, &config));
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

        /// <summary>Runs the pass up to the next thing that the game must do. <see cref="Run"/> calls this for you.</summary>
        public SelfCareStep Step(SelfCareObservation player)
        {
            SelfCareStep step;
            fixed (void* care = _storage) Guard.Ok(Native.sortie_self_care_step(care, &player, &step));
            return step;
        }

        /// <summary>Answers the look-up that the last step asked for.</summary>
        public void Answer(ulong answer)
        {
            fixed (void* care = _storage) Guard.Ok(Native.sortie_self_care_answer(care, answer));
        }

        /// <summary>A copy of what the loop runs with.</summary>
        public SelfCareConfig Config()
        {
            SelfCareConfig config;
            fixed (void* care = _storage) Guard.Ok(Native.sortie_self_care_config(care, &config));
            return config;
        }

        /// <summary>Changes what the loop runs with. The pass under way is dropped; timers run on.</summary>
        public void Configure(SelfCareConfig config)
        {
            fixed (void* care = _storage) Guard.Ok(Native.sortie_self_care_configure(care, &config));
        }

        /// <summary>Starts the loop again. It remembers its weapon.</summary>
        public void Restart()
        {
            fixed (void* care = _storage) Guard.Ok(Native.sortie_self_care_restart(care));
        }

        /// <summary>Says that the game has refused a cast, the player's or the loop's, for want of reagents.</summary>
        public void ReagentsRefused()
        {
            fixed (void* care = _storage) Guard.Ok(Native.sortie_self_care_reagents_refused(care));
        }

        /// <summary>The weapon that the loop last found, or all zeros, for a game that keeps it between sessions.</summary>
        public SelfCareWeapon RememberedWeapon()
        {
            SelfCareWeapon weapon;
            fixed (void* care = _storage) Guard.Ok(Native.sortie_self_care_remembered_weapon(care, &weapon));
            return weapon;
        }

        /// <summary>Gives back what <see cref="RememberedWeapon"/> returned.</summary>
        public void RememberWeapon(SelfCareWeapon weapon)
        {
            fixed (void* care = _storage) Guard.Ok(Native.sortie_self_care_remember_weapon(care, &weapon));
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
