#nullable enable
using System;
using Sortie;

/// <summary>A setting of the game's own, and a rule about it: insurers do not cover fog.</summary>
public sealed class Insurance : IContributor, IValidator
{
    public int CoverPercent { get; set; } = 50;
    public string Revision { get; set; } = "rates_v1";

    public Terms Contribute(Setting setting)
    {
        setting.Put("cover_percent", CoverPercent);
        return new Terms("insurance", contextKey: "insurance", extraCost: CoverPercent / 2);
    }

    public void Validate(Briefing draft)
    {
        if (draft.Context("insurance")[0].Integer > 0 && Array.Exists(draft.Penalties(), penalty => penalty.Id == "fog"))
        {
            draft.Refuse("uninsurable", "fog", "Nobody insures fog.");
        }
    }
}

public static class InsuredLaunch
{
    /// <summary>Launches, or returns every reason why not. Whoever holds the key can seal any plan.</summary>
    public static Reason[] Launch(Kingdom kingdom, long nowMs, Order order, Insurance insurance, byte[] key)
    {
        var preflight = new Preflight();
        preflight.AddContributor("insurance", insurance);
        preflight.AddValidator(insurance);
        Briefing briefing = preflight.Run(kingdom, nowMs, order);
        Reason[] reasons = briefing.Reasons();
        if (reasons.Length == 0) kingdom.Launch(nowMs, key, briefing.Seal(key), order.Loadout, preflight.Revisions());
        return reasons;
    }
}
