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

void gain_experience(Turn& turn, int xp) {
    world::Player& player = turn.player;
    const std::vector<int>& thresholds = turn.tuning.body.level_xp;
    Actor* hero = turn.hero();
    player.xp += xp;
    while (hero != nullptr && hero->is_alive() && player.level <= std::ssize(thresholds) &&
           player.xp >= thresholds[player.level - 1]) {
        ++player.level;
        const int gained = turn.content[player.role].hp_per_level;
        hero->max_hp += gained;
        hero->hp += gained;
        hero->training += turn.tuning.body.accuracy_per_level;
        hero->discipline += turn.content[player.role].ki_per_level;
        ++player.skill_points;
        tell(turn,
             fmt::format("You reach level {}: {} more health, and a skill to choose.", player.level,
                         gained),
             Tone::good);
    }
}

void overcome(Turn& turn, const Actor& foe, content::Downfall how, bool by_hero) {
    const content::CreatureDef& kind = turn.kind_of(foe);
    if (kind.is(CreatureTrait::unique)) {
        turn.story().fallen[foe.kind] = how;
        if (by_hero) {
            turn.notices.emplace_back(
                view::Milestone{fmt::format("{} {}", name_of(how), a_creature(turn.content, foe)),
                                how == content::Downfall::killed});
        }
    }
    if (world::Quest* quest = find_in(turn.story().quests, foe.quest)) {
        quest->target_fell = how;
    }
    if (foe.tale) {
        lay_to_rest(turn, foe.tale);
    }
    if (foe.kind == turn.tuning.tales.hunter) {
        turn.story().hunter_rests_until = turn.now() + turns(turn.tuning.tales.hunter_rests);
        tell(turn, "It is only driven off. It will be back tomorrow.");
    }
    // Once for each individual, and nothing for what is only called up.
    const bool lesson = by_hero && foe.mind.stance != world::Stance::spared && !foe.mind.vessel &&
                        !turn.is_hero(foe.mind.master);
    if (lesson && ++turn.player.overcome[foe.kind] <= turn.tuning.body.lessons_per_kind) {
        gain_experience(turn, kind.xp);
    }
}

void spare(Turn& turn, Actor& foe, bool robbed) {
    Actor& hero = *turn.hero();
    std::vector<std::string> given;
    for (const Item& item : std::vector{foe.pack}) {
        if (robbed || turn.content[item.kind].is(ItemTrait::relic) || foe.quest) {
            given.push_back(an_item(turn, item));
            Item handed = take(turn, foe, item.letter, item.count);
            if (goes_to_purse(turn.content[item.kind]) ||
                turn.content[item.kind].is(ItemTrait::relic)) {
                give(turn, hero, handed);
            } else {
                put_down(turn, hero.pos, handed);
            }
        }
    }
    const bool yielded = foe.mind.stance == world::Stance::yielded;
    if (yielded) {
        report(turn, hero, (robbed ? "rob " : "spare ") + the(turn, foe) + ".", Tone::good);
        ++turn.player.statistics.spared;
        judge_victory(turn, foe, content::Downfall::spared);
    }
    if (!given.empty()) {
        report(turn, foe, "give up " + listed(given) + ".");
    }
    if (yielded && !robbed) {
        commit(turn, content::Conduct::spare);
    }
    if (foe.mind.stance != world::Stance::spared) {
        overcome(turn, foe, content::Downfall::spared, true);
    }
    foe.mind.stance = world::Stance::spared;
    calm_down(turn, foe);
}

void send_away(Turn& turn, const Actor& actor) {
    report(turn, actor, turn.kind_of(actor).is(CreatureTrait::spirit) ? "fade away." : "leave.");
    take_off_level(turn, actor);
}

void judge_visit(Turn& turn, view::LevelKey next) {
    const view::LevelKey here = turn.level().key;
    world::VisitRecord& record = turn.level().record;
    for (Actor* other :
         turn.level().actors.within(Rect::around(turn.hero()->pos, view::sight_radius))) {
        forfeit_challenge(turn, *other);
    }
    if (turn.content[here.place].rated) {
        tell(turn,
             fmt::format("You leave as {}: {} of {} treasures taken, seen {}.", rating(record),
                         record.loot_taken, record.loot, counted(record.times_seen, "time")),
             Tone::good);
    }
    if (next == view::LevelKey{here.place, here.depth + 1} && !std::exchange(record.judged, true) &&
        record.times_seen == 0) {
        tell(turn, "Nobody up there saw you. That is worth as much as a fight.", Tone::good);
        gain_experience(turn, turn.tuning.body.unseen_xp * here.depth);
        commit(turn, content::Conduct::pass_unseen);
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
