#include "rules/story/statistics.hpp"

namespace andon::rules {

namespace {

struct Counter {
    RuleContext& rules;
    view::Statistics& tally;

    bool is_hero(const view::Who& who) const { return rules.is_hero(who.id); }

    void operator()(const fact::Attacked& attack) const {
        if (is_hero(attack.who) && attack.hit && attack.unaware) {
            ++tally.surprise_blows;
        }
    }
    void operator()(const fact::Wounded& wounded) const {
        if (is_hero(wounded.who)) {
            tally.damage_taken += wounded.damage;
        } else if (is_hero(wounded.cause.by)) {
            tally.damage_dealt += wounded.damage;
        }
    }
    void operator()(const fact::Died& died) const {
        if (is_hero(died.killer) && !is_hero(died.who)) {
            ++tally.kills;
        }
    }
    void operator()(const fact::Spared& spared) const {
        if (spared.had_yielded) {
            ++tally.spared;
        }
    }
    void operator()(const fact::Noticed& noticed) const {
        if (is_hero(noticed.target)) {
            ++tally.times_seen;
            ++rules.level().record.times_seen;
        }
    }
    void operator()(const fact::TurnSpent& spent) const {
        if (is_hero(spent.who)) {
            tally.turns_in_darkness += spent.dark ? spent.turns : 0;
            rules.level().record.turns += spent.turns;
        }
    }
    void operator()(const fact::ItemTaken& taken) const {
        if (rules.content[taken.thing.kind].is(ItemTrait::loot)) {
            world::VisitRecord& record = rules.level().record;
            record.loot_taken = std::min(record.loot, record.loot_taken + taken.thing.count);
        }
    }
    void operator()(const fact::StageReached& stage) const {
        if (stage.result == content::Result::done) {
            ++tally.quests_done;
        }
    }
    void operator()(const auto& /*other*/) const {}
};

} // namespace

void count_in_statistics(RuleContext& rules, const Fact& fact) {
    fact.visit(Counter{rules, rules.player.statistics});
}

} // namespace andon::rules
