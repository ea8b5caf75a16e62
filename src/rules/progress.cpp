#include "rules/progress.hpp"

#include "base/text.hpp"
#include "rules/awareness.hpp"
#include "rules/belongings.hpp"
#include "rules/death.hpp"
#include "rules/narration.hpp"
#include "rules/story/honour.hpp"
#include "rules/story/tales.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

std::string_view rating(const world::VisitRecord& record) {
    const bool thorough = record.loot_taken * 4 >= record.loot * 3;
    if (record.times_seen == 0) {
        return thorough ? "a ghost" : "a shadow";
    }
    if (record.times_seen <= 3) {
        return thorough ? "a burglar" : "a prowler";
    }
    return thorough ? "a brigand" : "a nuisance";
}

} // namespace

void gain_experience(RuleContext& rules, int xp) {
    world::Player& player = rules.player;
    const std::vector<int>& thresholds = rules.tuning.body.level_xp;
    Actor* hero = rules.hero();
    player.xp += xp;
    while (hero != nullptr && hero->is_alive() && player.level <= std::ssize(thresholds) &&
           player.xp >= thresholds[player.level - 1]) {
        ++player.level;
        const int gained = rules.content[player.role].hp_per_level;
        hero->max_hp += gained;
        hero->hp += gained;
        hero->training += rules.tuning.body.accuracy_per_level;
        hero->discipline += rules.content[player.role].ki_per_level;
        ++player.skill_points;
        tell(rules,
             fmt::format("You reach level {}: {} more health, and a skill to choose.", player.level,
                         gained),
             Tone::good);
    }
}

void overcome(RuleContext& rules, const Actor& foe, content::Downfall how, bool by_hero) {
    const content::CreatureDef& kind = rules.kind_of(foe);
    if (kind.is(CreatureTrait::unique)) {
        rules.story().fallen[foe.kind] = how;
        if (by_hero) {
            rules.notices.emplace_back(
                view::Milestone{fmt::format("{} {}", name_of(how), a_creature(rules.content, foe)),
                                how == content::Downfall::killed});
        }
    }
    if (world::Quest* quest = find_in(rules.story().quests, foe.quest)) {
        quest->target_fell = how;
    }
    if (foe.tale) {
        lay_to_rest(rules, foe.tale);
    }
    if (foe.kind == rules.tuning.tales.hunter) {
        rules.story().hunter_rests_until = rules.now() + turns(rules.tuning.tales.hunter_rests);
        tell(rules, "It is only driven off. It will be back tomorrow.");
    }
    // Once for each individual, and nothing for what is only called up.
    const bool lesson = by_hero && foe.mind.stance != world::Stance::spared && !foe.mind.vessel &&
                        !rules.is_hero(foe.mind.master);
    if (lesson && ++rules.player.overcome[foe.kind] <= rules.tuning.body.lessons_per_kind) {
        gain_experience(rules, kind.xp);
    }
}

void spare(RuleContext& rules, Actor& foe, bool robbed) {
    Actor& hero = *rules.hero();
    std::vector<std::string> given;
    for (const Item& item : std::vector{foe.pack}) {
        if (robbed || rules.content[item.kind].is(ItemTrait::relic) || foe.quest) {
            given.push_back(an_item(rules, item));
            Item handed = take(rules, foe, item.letter, item.count);
            if (goes_to_purse(rules.content[item.kind]) ||
                rules.content[item.kind].is(ItemTrait::relic)) {
                give(rules, hero, handed);
            } else {
                put_down(rules, hero.pos, handed);
            }
        }
    }
    const bool yielded = foe.mind.stance == world::Stance::yielded;
    if (yielded) {
        report(rules, hero, (robbed ? "rob " : "spare ") + the(rules, foe) + ".", Tone::good);
        ++rules.player.statistics.spared;
        judge_victory(rules, foe, content::Downfall::spared);
    }
    if (!given.empty()) {
        report(rules, foe, "give up " + listed(given) + ".");
    }
    if (yielded && !robbed) {
        commit(rules, content::Conduct::spare);
    }
    if (foe.mind.stance != world::Stance::spared) {
        overcome(rules, foe, content::Downfall::spared, true);
    }
    foe.mind.stance = world::Stance::spared;
    calm_down(rules, foe);
}

void send_away(RuleContext& rules, const Actor& actor) {
    report(rules, actor, rules.kind_of(actor).is(CreatureTrait::spirit) ? "fade away." : "leave.");
    take_off_level(rules, actor);
}

void judge_visit(RuleContext& rules, view::LevelKey next) {
    const view::LevelKey here = rules.level().key;
    world::VisitRecord& record = rules.level().record;
    for (Actor* other :
         rules.level().actors.within(Rect::around(rules.hero()->pos, view::sight_radius))) {
        forfeit_challenge(rules, *other);
    }
    if (rules.content[here.place].rated) {
        tell(rules,
             fmt::format("You leave as {}: {} of {} treasures taken, seen {}.", rating(record),
                         record.loot_taken, record.loot, counted(record.times_seen, "time")),
             Tone::good);
    }
    if (next == view::LevelKey{here.place, here.depth + 1} && !std::exchange(record.judged, true) &&
        record.times_seen == 0) {
        tell(rules, "Nobody up there saw you. That is worth as much as a fight.", Tone::good);
        gain_experience(rules, rules.tuning.body.unseen_xp * here.depth);
        commit(rules, content::Conduct::pass_unseen);
    }
}

int score(const Content& content, const world::World& world) {
    const content::ScoreTuning& points = content.tuning.score;
    const bool won = world.ending && world.ending->fate == view::Fate::won;
    return world.player.xp * points.per_xp + world.player.money +
           std::max(0, world.player.standing.honour - content.tuning.honour.start) *
               points.per_honour +
           static_cast<int>(world.levels.size() - 1) * points.per_level_found +
           (won ? points.victory + world.lanterns * points.per_lantern : 0);
}

} // namespace andon::rules
