#nullable enable

namespace Sortie
{
    public unsafe partial struct VolleyTuning
    {
        /// <summary>The default tuning.</summary>
        public static VolleyTuning Default()
        {
            SortieLibrary.Require(Features.Volley);
            VolleyTuning tuning;
            Guard.Ok(Native.sortie_volley_tuning_default(&tuning));
            return tuning;
        }

        /// <summary>The key that took over from a retired one, or one that is spelt much like it, or "".</summary>
        public static string ReplacementKey(string key)
        {
            SortieLibrary.Require(Features.Volley);
            fixed (byte* text = Utf8.Terminated(key)) return Utf8.Read(Native.sortie_volley_replacement_key(text));
        }

        /// <summary>Sets one value by its key, as read from a data file. The error for a bad key says what to use.</summary>
        public void Set(string key, double value)
        {
            string replacement = ReplacementKey(key);
            Error status;
            fixed (VolleyTuning* tuning = &this)
            fixed (byte* text = Utf8.Terminated(key))
                status = Native.sortie_volley_tuning_set(tuning, text, value);
            bool isBadKey = status == Error.VolleyUnknownKey || status == Error.VolleyRetiredKey;
            if (isBadKey && replacement.Length > 0) throw new SortieException(status, $"Use {replacement}, not {key}.");
            Guard.Ok(status, key);
        }

        /// <summary>Checks the tuning, and says what will feel wrong. Ask once every key is set.</summary>
        public readonly VolleyWarning Warnings()
        {
            SortieLibrary.Require(Features.Volley);
            uint warnings;
            fixed (VolleyTuning* tuning = &this) Guard.Ok(Native.sortie_volley_tuning_warnings(tuning, &warnings));
            return (VolleyWarning)warnings;
        }
    }
}
