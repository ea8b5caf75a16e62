#include "rules/story/progress.hpp"

#include "rules/core/totals.hpp"
#include "rules/query/story/campaign.hpp"
#include "rules/story/lasting/ghosts.hpp"
#include "rules/story/tales.hpp"

#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/ground.hpp"
#include <utility>

namespace andon::rules {

namespace {

void leave_prize(RuleContext& rules, const Actor& foe) {
    for (const content::ItemRef kind : rules.kind_of(foe).prize) {
        const Item prize = make_item(rules, kind, 1);
        rules.emit(fact::PrizeLeft{foe.id, thing_of(rules.content, prize)});
        put_down(rules, vacancy_near(rules, foe.pos).value_or(foe.pos), prize);
    }
}

/// A foe is killed or spared. Quests accept a unique's fall whoever brought it about.
void overcome(RuleContext& rules, const Actor& foe, content::Downfall how, bool by_hero) {
    const content::CreatureDef& kind = rules.kind_of(foe);
    if (kind.is(CreatureTrait::unique)) {
        rules.story().fallen[foe.kind] = how;
        if (by_hero) {
            rules.emit(fact::UniqueOvercome{foe.kind, how});
        } else {
            rules.story().killed_by_others.push_back(foe.kind);
        }
    }
    if (world::Quest* quest = find_in(rules.story().quests, foe.quest)) {
        quest->target_fell = how;
    }
    if (foe.mind.stance != world::Stance::spared) {
        leave_prize(rules, foe);
    }
    if (foe.tale) {
        lay_to_rest(rules, foe.tale, how);
    }
    lay_ghost(rules, foe.id);
    if (kind.stalks) {
        rules.story().stalkers_rest_until[foe.kind] = rules.now() + turns(kind.stalks->rests);
        rules.emit(fact::DrivenOff{foe.kind});
    }
    // Once for each individual, and nothing for what is only called up.
    const bool lesson = by_hero && foe.mind.stance != world::Stance::spared && !foe.mind.vessel &&
                        !rules.is_hero(foe.mind.master);
    if (lesson && ++rules.player.overcome[foe.kind] <= rules.tuning.body.lessons_per_kind) {
        gain_experience(rules, kind.xp);
    }
}

/// Each treasure is rewarded once: doubly if the hero was never seen, and not at all after a brawl.
void rate_visit(RuleContext& rules, world::VisitRecord& record) {
    constexpr int most_times_seen = 3;
    int xp = (record.loot_taken - record.loot_rated.value_or(0)) * rules.tuning.body.loot_xp;
    if (record.times_seen == 0) {
        xp *= 2;
    } else if (record.times_seen > most_times_seen) {
        xp = 0;
    }
    const bool is_news = !std::exchange(record.loot_rated, record.loot_taken) || xp > 0;
    rules.emit(fact::LevelRated{record.loot, record.loot_taken, record.times_seen, xp, is_news});
    gain_experience(rules, xp);
}

/// Sums up the visit as the hero takes the stairs, and rewards going down unseen.
void judge_visit(RuleContext& rules, view::LevelKey next) {
    const view::LevelKey here = rules.level().key;
    world::VisitRecord& record = rules.level().record;

    if (rules.content[here.place].rated) {
        rate_visit(rules, record);
    }
    if (next == view::LevelKey{here.place, here.depth + 1} && !std::exchange(record.judged, true) &&
        record.times_seen == 0) {
        rules.emit(fact::PassedUnseen{here});
        gain_experience(rules, rules.tuning.body.unseen_xp * here.depth);
    }
}

/// As a percentage of a plain game's score. Each lapse forfeits a tenth of what a vow is worth.
int difficulty(const Content& content, const world::World& world) {
    constexpr int most_lapses = 10;
    const view::TermsInForce& terms = world.story.plan.terms;
    const int kept = std::max(0, most_lapses - world.player.chronicle.lapses);
    return 100 + terms.telling * content.tuning.score.per_telling +
           (terms.vow ? content[terms.vow].score * kept / most_lapses : 0);
}

} // namespace

void gain_experience(RuleContext& rules, int xp) {
    world::Player& player = rules.player;
    const std::vector<int>& thresholds = rules.tuning.body.level_xp;
    Actor* hero = rules.hero();
    const content::CampaignDef* campaign = campaign_of(rules);
    add_to_total(player.xp, campaign != nullptr ? xp * campaign->xp_percent / 100 : xp);
    while (hero != nullptr && hero->is_alive() && player.level <= std::ssize(thresholds) &&
           player.xp >= thresholds[player.level - 1]) {
        ++player.level;
        const int gained = rules.content[player.role].hp_per_level;
        hero->max_hp += gained;
        hero->hp += gained;
        hero->training += rules.tuning.body.accuracy_per_level;
        hero->discipline += rules.content[player.role].ki_per_level;
        ++player.skill_points;
        rules.emit(fact::LevelGained{player.level, gained});
    }
}

int score(const Content& content, const world::World& world) {
    const content::ScoreTuning& points = content.tuning.score;
    const bool won = world.ending && world.ending->fate == view::Fate::won;
    const std::int64_t plain =
        std::int64_t{world.player.xp} * points.per_xp + world.player.money +
        std::max(0, world.player.standing.honour - content.tuning.honour.start) *
            points.per_honour +
        static_cast<int>(world.levels.size() - 1) * points.per_level_found +
        (won ? points.victory + world.lanterns * points.per_lantern : 0);
    return capped_total(plain * difficulty(content, world) / 100);
}

void note_progress(RuleContext& rules, const Fact& fact) {
    using content::Downfall;
    if (const auto* died = fact.as<fact::Died>(); died != nullptr && !rules.is_hero(died->who.id)) {
        overcome(rules, *rules.actor(died->who.id), Downfall::killed, died->for_hero);
    } else if (const auto* spared = fact.as<fact::Spared>()) {
        const Actor& foe = *rules.actor(spared->who.id);
        if (foe.mind.stance != world::Stance::spared) {
            overcome(rules, foe, Downfall::spared, true);
        }
    } else if (const auto* bound = fact.as<fact::Bound>();
               bound != nullptr && rules.is_hero(bound->master.id)) {
        overcome(rules, *rules.actor(bound->who.id), Downfall::spared, true);
    } else if (const auto* left = fact.as<fact::LevelLeft>()) {
        judge_visit(rules, left->next);
    }
}

} // namespace andon::rules
