#include "rules/effects/feats.hpp"

#include "rules/query/story/requirements.hpp"

namespace andon::rules {

namespace {

void judge(RuleContext& rules, std::optional<content::Trigger> trigger, bool won, ActorId other) {
    // A drawn map could make any feat easy.
    if (rules.level().is_scenario && !rules.world().debug) {
        return;
    }
    std::vector<content::FeatRef>& done = rules.player.chronicle.feats;
    const std::vector<content::FeatDef>& feats = rules.content.table<content::FeatDef>().defs;
    for (std::size_t index = 0; index < feats.size(); ++index) {
        const content::FeatDef& feat = feats[index];
        const content::FeatRef ref{static_cast<std::uint16_t>(index)};
        if (feat.on == trigger && (won || !feat.at_win) && !contains(done, ref) &&
            holds(rules, feat.requirement, {.speaker = other})) {
            done.push_back(ref);
            rules.emit(fact::FeatDone{ref});
        }
    }
}

template <class... Kinds>
bool is_one_of(const Fact& fact) {
    return (... || (fact.as<Kinds>() != nullptr));
}

} // namespace

void judge_feats(RuleContext& rules, content::Trigger trigger, ActorId other) {
    judge(rules, trigger, false, other);
}

void judge_feats(RuleContext& rules, const Fact& fact) {
    const auto* ended = fact.as<fact::RunEnded>();
    const bool won = ended != nullptr && ended->fate == view::Fate::won;
    if ((won || is_one_of<fact::StageReached, fact::UniqueOvercome, fact::TaleLaidToRest,
                          fact::GhostLaid, fact::ThingWoke, fact::LevelEntered>(fact)) &&
        rules.hero() != nullptr) {
        judge(rules, std::nullopt, won, {});
    }
}

} // namespace andon::rules
