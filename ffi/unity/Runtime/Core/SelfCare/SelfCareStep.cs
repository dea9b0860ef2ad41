#nullable enable

namespace Sortie
{
    public unsafe partial struct SelfCareStep
    {
        /// <summary>The subject of a drink, or of a look-up for a potion.</summary>
        public readonly SelfCarePotion Potion => (SelfCarePotion)_subject;

        /// <summary>The subject of a cast.</summary>
        public readonly SelfCareSpell Spell => (SelfCareSpell)_subject;

        /// <summary>The subject of a notice.</summary>
        public readonly SelfCareNotice Notice => (SelfCareNotice)_subject;

        /// <summary>The subject of a journal event.</summary>
        public readonly SelfCareJournalEvent JournalEvent => (SelfCareJournalEvent)_subject;

        /// <summary>The fixed name of its kind, such as "drink".</summary>
        public readonly string KindName() => Utf8.Read(Native.sortie_self_care_kind_name((uint)_kind));

        /// <summary>The fixed name of its subject, such as "greater_heal", or "" if it has none.</summary>
        public readonly string SubjectName() => Utf8.Read(Native.sortie_self_care_subject_name((uint)_kind, _subject));

        /// <summary>Its subject in English, such as "weapon, out", or "" if it has none.</summary>
        public readonly string SubjectText() => Utf8.Read(Native.sortie_self_care_subject_text((uint)_kind, _subject));
    }
}
