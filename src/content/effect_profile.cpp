#include "content/effect_profile.hpp"

namespace andon::content {

namespace {

/// Adds an effect to a profile. It has no default arm, so a new effect does not compile until it
/// says here what it does.
struct Profiler {
    const Content& content;
    EffectProfile& all;

    static void keep_first(auto& kept, const auto& value) {
        if (!kept) {
            kept = value;
        }
    }
    void harms(bool spirits_only = false) const {
        all.harms_spirits = true;
        all.harms_living = all.harms_living || !spirits_only;
    }
    void endangers(int radius) const {
        harms();
        all.danger_radius = std::max(all.danger_radius.value_or(0), radius);
    }

    void operator()(const effect::Heal& heal) const { keep_first(all.healing, heal.amount); }
    void operator()(const effect::Harm& harm) const {
        harms(harm.spirits_only);
        keep_first(all.damage, Damage{harm.amount, harm.element, harm.spirits_only});
    }
    void operator()(const effect::Strike& strike) const {
        harms();
        keep_first(all.blow, strike);
        ++all.blows;
    }
    void operator()(const effect::Inflict& inflict) const {
        keep_first(all.inflicts, inflict);
        if (content[inflict.condition].harmful) {
            harms(inflict.spirits_only);
        }
    }
    void operator()(const effect::Cure& cure) const { keep_first(all.cures, cure.condition); }
    void operator()(const effect::RestoreKi& restore) const { all.ki += restore.amount; }
    void operator()(const effect::Refuel& refuel) const { all.oil += refuel.turns; }
    void operator()(const effect::DrainOil& drain) const { all.oil -= drain.turns; }
    void operator()(const effect::Reveal& /*reveal*/) const { all.informs = true; }
    void operator()(const effect::Vanish& /*vanish*/) const {
        all.moves_target = all.escapes = true;
    }
    void operator()(const effect::Push& push) const {
        all.moves_target = true;
        if (push.cells > 0) {
            harms();
        }
    }
    void operator()(const effect::Bind& bind) const { keep_first(all.binds_below, bind.below); }
    void operator()(const effect::Swap& /*swap*/) const { all.moves_target = true; }
    void operator()(const effect::Lull& /*lull*/) const { all.calms = true; }
    void operator()(const effect::Provoke& /*provoke*/) const { all.draws_attention = true; }
    void operator()(const effect::Identify& /*identify*/) const { all.informs = true; }
    void operator()(const effect::Sense& /*sense*/) const { all.informs = true; }
    void operator()(const effect::OpenLantern& /*open*/) const { all.brightens = true; }
    void operator()(const effect::Rewind& /*rewind*/) const { all.rewinds = true; }
    void operator()(const effect::Seek& /*seek*/) const { all.informs = all.seeks = true; }
    void operator()(const effect::Hint& /*hint*/) const { all.informs = true; }
    void operator()(const effect::Dash& /*dash*/) const { all.moves_causer = true; }
    void operator()(const effect::Douse& /*douse*/) const { all.darkens = true; }
    void operator()(const effect::Kindle& /*kindle*/) const { all.brightens = true; }
    void operator()(const effect::Ignite& ignite) const {
        endangers(ignite.radius);
        all.changes_ground = true;
    }
    void operator()(const effect::Expose& /*expose*/) const { all.informs = true; }
    void operator()(const effect::Noise& /*noise*/) const { all.draws_attention = true; }
    void operator()(const effect::Blast& blast) const {
        endangers(blast.radius);
        keep_first(all.damage, Damage{blast.amount, blast.element});
    }
    void operator()(const effect::Cover& /*cover*/) const { all.changes_ground = true; }
    void operator()(const effect::Conjure& conjure) const {
        if (const std::optional<Light>& light = content[conjure.item].light) {
            (light->radius < 0 ? all.darkens : all.brightens) = true;
        }
    }
    void operator()(const effect::Summon& summon) const { keep_first(all.summons, summon.monster); }
};

void add(const Profiler& profiler, const Effects& effects) {
    for (const Effect& each : effects) {
        std::visit(profiler, each);
    }
}

} // namespace

EffectProfile profile(const Content& content, const Effect& effect) {
    EffectProfile one;
    std::visit(Profiler{content, one}, effect);
    return one;
}

EffectProfile profile(const Content& content, const Effects& effects) {
    EffectProfile all;
    add({content, all}, effects);
    return all;
}

EffectProfile profile(const Content& content, const Reactions& reactions, Trigger trigger) {
    EffectProfile all;
    for (const Reaction& reaction : reactions) {
        if (reaction.on == trigger) {
            add({content, all}, reaction.on_self);
            add({content, all}, reaction.effects);
        }
    }
    return all;
}

} // namespace andon::content
