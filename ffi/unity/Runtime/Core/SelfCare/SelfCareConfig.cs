#nullable enable
using System;

namespace Sortie
{
    public unsafe partial struct SelfCareConfig
    {
        /// <summary>One setting. A switch is 0 or 1.</summary>
        public long this[SelfCareSetting setting]
        {
            readonly get => Get(Name(setting));
            set => Set(Name(setting), value);
        }

        /// <summary>The default settings, the full recipe and the default reagents of each spell.</summary>
        public static SelfCareConfig Default()
        {
            SortieLibrary.Require(Features.SelfCare);
            SelfCareConfig config;
            Guard.Ok(Native.sortie_self_care_config_default(&config));
            return config;
        }

        /// <summary>Every setting, with its name and default, for an options screen.</summary>
        public static SelfCareSettingInfo[] Settings()
        {
            SortieLibrary.Require(Features.SelfCare);
            uint count = 0;
            SelfCareSettingInfo[] all = Buffers.Sized<SelfCareSettingInfo>(Native.sortie_self_care_settings(null, 0, &count), count);
            fixed (SelfCareSettingInfo* into = all) Guard.Ok(Native.sortie_self_care_settings(into, count, &count));
            return all;
        }

        /// <summary>Reads a setting by its name, such as "heal_hits".</summary>
        public readonly long Get(string name)
        {
            uint value;
            fixed (SelfCareConfig* config = &this)
            fixed (byte* text = Utf8.Terminated(name))
                Guard.Ok(Native.sortie_self_care_config_get(config, text, &value), name);
            return value;
        }

        /// <summary>Changes a setting by its name. Contradictions are left to <see cref="Validate"/>.</summary>
        public void Set(string name, long value)
        {
            fixed (SelfCareConfig* config = &this)
            fixed (byte* text = Utf8.Terminated(name))
                Guard.Ok(Native.sortie_self_care_config_set(config, text, value), name);
        }

        /// <summary>The blocks of a pass, in order, as a new array.</summary>
        public readonly SelfCareBlock[] Recipe()
        {
            fixed (uint* blocks = _recipe)
            {
                SelfCareBlock[] entries = new Span<SelfCareBlock>(blocks, Constants.SelfCareMaxBlocks).ToArray();
                return Array.FindAll(entries, block => block != SelfCareBlock.None);
            }
        }

        /// <summary>Replaces the recipe: at least one block, and none twice.</summary>
        public void SetRecipe(ReadOnlySpan<SelfCareBlock> blocks)
        {
            fixed (SelfCareConfig* config = &this)
            fixed (SelfCareBlock* first = blocks)
                Guard.Ok(Native.sortie_self_care_config_set_recipe(config, (uint*)first, (uint)blocks.Length));
        }

        /// <summary>What a spell needs.</summary>
        public readonly SelfCareReagent Reagents(SelfCareSpell spell) =>
            Enum.IsDefined(typeof(SelfCareSpell), spell) ? (SelfCareReagent)_reagents[(int)spell] : throw new SortieException(Error.UnknownValue);

        /// <summary>Changes what a spell needs.</summary>
        public void SetReagents(SelfCareSpell spell, SelfCareReagent reagents)
        {
            fixed (SelfCareConfig* config = &this)
                Guard.Ok(Native.sortie_self_care_config_set_reagents(config, (uint)spell, (uint)reagents));
        }

        /// <summary>The error with which a loop would refuse this configuration, or <see cref="Error.None"/>.</summary>
        public readonly Error Validate()
        {
            fixed (SelfCareConfig* config = &this) return Native.sortie_self_care_config_validate(config);
        }

        private static string Name(SelfCareSetting setting)
        {
            foreach (SelfCareSettingInfo info in Settings())
            {
                if (info.Setting == setting) return info.Name;
            }
            throw new SortieException(Error.UnknownSetting);
        }
    }
}
