#include "rules/query/story/campaign.hpp"

#include "rules/query/story/tales.hpp"

namespace andon::rules {

const content::CampaignDef* campaign_of(const ReadContext& rules) {
    const content::CampaignRef campaign = rules.world().story.plan.terms.campaign;
    return campaign ? &rules.content[campaign] : nullptr;
}

const content::Omens* omens_of(const ReadContext& rules) {
    const content::CampaignDef* campaign = campaign_of(rules);
    return campaign != nullptr && campaign->omens ? &*campaign->omens : nullptr;
}

int lantern_turns(const ReadContext& rules) {
    const content::CampaignDef* campaign = campaign_of(rules);
    const int usual = rules.tuning.clock.lantern_turns;
    return std::max(1, rules.world().story.plan.twisted(
                           rules.content, &content::Twist::clock,
                           campaign != nullptr ? campaign->lantern_turns.value_or(usual) : usual));
}

int most_lanterns(const ReadContext& rules) {
    const content::Descent* descent = rules.world().story.plan.descent(rules.content);
    return descent != nullptr ? descent->lanterns : rules.tuning.clock.lanterns;
}

view::LevelKey last_hall(const ReadContext& rules) {
    const world::RunPlan& plan = rules.world().story.plan;
    const content::Descent* descent = plan.descent(rules.content);
    return descent != nullptr
               ? view::LevelKey{descent->place, plan.depths(rules.content, descent->place)}
               : plan.key_of(rules.tuning.tales.last_hall);
}

int tally_of(const ReadContext& rules, content::Tally tally) {
    using content::Tally;
    const world::Player& player = rules.world().player;
    const world::Chronicle& chronicle = player.chronicle;
    const view::TermsInForce& terms = rules.world().story.plan.terms;
    // clang-format off
    switch (tally) {
    case Tally::kills: return player.statistics.kills;
    case Tally::spared: return player.statistics.spared;
    case Tally::seen: return player.statistics.times_seen;
    case Tally::wounds: return player.statistics.damage_taken;
    case Tally::turns: return rules.now().whole_turns();
    case Tally::level: return player.level;
    case Tally::remedies: return static_cast<int>(chronicle.remedied.size());
    case Tally::lent: return static_cast<int>(tales_lent(rules).size());
    case Tally::ghosts: return static_cast<int>(std::ranges::count_if(chronicle.ghosts, &world::Ghost::laid));
    case Tally::woken: return static_cast<int>(chronicle.woken.size());
    case Tally::telling: return terms.telling;
    case Tally::vows_kept: return terms.vow && chronicle.lapses == 0 ? 1 : 0;
    }
    // clang-format on
    return 0;
}

} // namespace andon::rules
